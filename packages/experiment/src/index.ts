import { InputError } from '@dsh-chaos/core'
import type { ExploreReport, ScenarioReport } from '@dsh-chaos/report-schema'
import type { ScenarioObject } from '@dsh-chaos/scenario/internal'
import { exploreMembers, selectSearches } from './suite/explore.ts'
import { selectMembers, type Member } from './suite/select.ts'
import { testMembers } from './suite/suite.ts'
import type { ExploreOptions, TestOptions } from './types.ts'

export { InputError } from '@dsh-chaos/core'
export { HostError } from '@dsh-chaos/core/internal'
export type { ExploreReport, ScenarioReport } from '@dsh-chaos/report-schema'
export type { CheckContext, CheckFunction, ScenarioObject } from '@dsh-chaos/scenario/internal'
export type { ExploreOptions, Progress, TestOptions } from './types.ts'

function onlyOne(members: Member[]): Member[] {
  if (members.length === 1) return members
  throw new InputError(
    'agent',
    `one result cannot speak for ${members.length} agents`,
    'choose one with the option `agents`',
  )
}

/**
 * Judges a scenario, given as a path or an object. A FAIL is a result, not an error. It rejects with an
 * `InputError`, a `HostError`, or the reason of an aborted `signal`.
 */
export async function testScenario(
  scenario: string | ScenarioObject,
  options: TestOptions = {},
): Promise<ScenarioReport> {
  return (await testMembers(onlyOne(selectMembers([scenario], 'test', options)), options)).report.scenarios[0]!
}

/** Finds the faults that break a scenario. If `signal` aborts it part-way, it gives what it has, with `complete: false`. */
export async function explore(scenario: string | ScenarioObject, options: ExploreOptions = {}): Promise<ExploreReport> {
  return (await exploreMembers(onlyOne(selectSearches([scenario], options)), options, true)).report as ExploreReport
}
