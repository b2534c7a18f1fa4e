import type { ExploreReport, ScenarioReport } from '@dsh-chaos/report-schema'
import { exploreScenario } from './explore/explore.ts'
import { testSuite } from './suite/suite.ts'
import type { ExploreOptions, ScenarioObject, TestOptions } from './types.ts'

export { InputError } from '@dsh-chaos/core'
export { HostError } from '@dsh-chaos/host/internal'
export type { ExploreReport, ScenarioReport } from '@dsh-chaos/report-schema'
export type { CheckContext, CheckFunction, ExploreOptions, Progress, ScenarioObject, TestOptions } from './types.ts'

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
