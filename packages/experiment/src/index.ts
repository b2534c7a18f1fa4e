import type { ExploreReport, ScenarioReport } from '@dsh-chaos/report-schema'
import type { ScenarioObject } from '@dsh-chaos/scenario/internal'
import { exploreScenario } from './suite/explore.ts'
import { testSuite } from './suite/suite.ts'
import type { ExploreOptions, TestOptions } from './types.ts'

export { InputError } from '@dsh-chaos/core'
export { HostError } from '@dsh-chaos/backend/internal'
export type { ExploreReport, ScenarioReport } from '@dsh-chaos/report-schema'
export type { CheckContext, CheckFunction, ScenarioObject } from '@dsh-chaos/scenario/internal'
export type { ExploreOptions, Progress, TestOptions } from './types.ts'

/**
 * Judges a scenario, given as a path or an object. A FAIL is a result, not an error. It rejects with an
 * `InputError`, a `HostError`, or the reason of an aborted `signal`.
 */
export async function testScenario(scenario: string | ScenarioObject, options?: TestOptions): Promise<ScenarioReport> {
  return (await testSuite([scenario], options)).report.scenarios[0]!
}

/** Finds the faults that break a scenario. If `signal` aborts it part-way, it gives what it has, with `complete: false`. */
export async function explore(scenario: string | ScenarioObject, options?: ExploreOptions): Promise<ExploreReport> {
  return (await exploreScenario(scenario, options)).report
}
