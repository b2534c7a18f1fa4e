// Shared with the other dsh-chaos packages. Not a promised interface.
export * from './index.ts'
export { EVENT_PREFIX, historyEventSchema, type HistoryEvent } from './events.ts'
export {
  exploreSuiteReportSchema,
  type CellStatus,
  type ExploreFailure,
  type ExploreSuiteReport,
  type TrialResult,
} from './explore-report.ts'
export type { CheckResult, FileChange } from './history.ts'
export * from './standing.ts'
export type { Mode } from './run-report.ts'
export { modelSchema, timeoutSchema, type ModelSpec, type ScenarioSpec, type StandIn } from './scenario.ts'
export { scriptSchema, type ScriptCall } from './script.ts'
export type { ModelKind, Shard, Usage } from './test-report.ts'
export { FAIL_CODES, verdictOf, worst, type Code } from './verdict.ts'
