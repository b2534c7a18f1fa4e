// Shared with the other dsh-chaos packages. Not a promised interface.
export * from './index.ts'
export { EVENT_PREFIX, historyEventSchema, type HistoryEvent, type UntimedEvent, type RunEvent } from './events.ts'
export {
  exploreSuiteReportSchema,
  isPass,
  worstFirst,
  type Outcome,
  type CellStatus,
  type ExploreFailure,
  type ExploreSuiteReport,
  type TrialResult,
} from './explore-report.ts'
export type { CheckResult, FileChange, RecordChange } from './history.ts'
export * from './entries.ts'
export type { Mode } from './run-report.ts'
export { modelSchema, timeoutSchema, type ModelSpec, type ScenarioSpec, type StandIn } from './scenario.ts'
export { saidSchema, scriptSchema, type Said, type ScriptCall, callsIn, endsTurn, stepsByTurn } from './script.ts'
export type { ModelKind, Shard, Usage } from './test-report.ts'
export { codeRank, codeTraits, FAIL_CODES, type Code } from './codes.ts'
export type { AskedAgain, ProcessRecord, RunEnd, RunRecord, ServiceRecord, StreamDigest } from './record.ts'
export { AGENT_NAMES, AGENT_PRESETS, type Provider, type AgentSpec } from './agent.ts'
export type { FixedReply } from './http.ts'
export { isSameState, STATE } from './observation.ts'
export type {
  Clock,
  Edit,
  Records,
  Unit,
  TrialSpec,
  Change,
  Observation,
  FileState,
  CheckOutcome,
  CheckRun,
} from './observation.ts'
export { onceEntries, type CheckSpec, type Expect } from './expect.ts'
export { SERVER_COLUMNS, type ServerTools } from './server-table.ts'
