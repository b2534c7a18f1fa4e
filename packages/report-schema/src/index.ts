export { decisionSchema, type DecisionEvent } from './decision.ts'
export {
  exploreReportSchema,
  exploreSuiteReportSchema,
  type ExploreReport,
  type ExploreSuiteReport,
} from './explore-report.ts'
export type { Attempt, History } from './history.ts'
export { jsonSchemas } from './json-schemas.ts'
export { runReportSchema, type ChaosRunReportV1 } from './run-report.ts'
export { scenarioSchema, type ScenarioInput } from './scenario.ts'
export type { Step } from './script.ts'
export { testReportSchema, type ScenarioReport, type Stats, type TestReport } from './test-report.ts'
export type { Finding, Verdict } from './verdict.ts'
