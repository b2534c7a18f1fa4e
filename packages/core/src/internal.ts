// Shared with the other dsh-chaos packages. Not a promised interface.
export {
  checkRules,
  configSchema,
  duration,
  httpHeaders,
  injectionFields,
  MAX_RULES,
  parseConfig,
  refuse,
  regexSource,
  ruleSchema,
} from './config.ts'
export {
  IGNORED_SHELL_ARGUMENTS,
  INPUT_REQUIRED,
  isShell,
  MCP_CLIENT_WAIT_MS,
  ORPHAN_MS,
  serverPrefix,
} from './call.ts'
export { isBatch } from './batch.ts'
export { createEngine } from './engine.ts'
export { asText, mcpData, mcpText, withMcpData } from './mcp-result.ts'
export { createPipeline } from './pipeline.ts'
export type { AttemptEnd, AttemptLog, CallAttempt, CallRecorder, OpenCall, Pipeline } from './pipeline-types.ts'
export type {
  Abilities,
  Beside,
  ModelAttempt,
  ModelReply,
  Outcome,
  ReplyBlock,
  ReplyEnding,
  Stall,
  ToolAttempt,
  Traits,
} from './fault.ts'
export {
  hasKnownEffect,
  isRead,
  isWrite,
  toolEffect,
  type Applied,
  type Effect,
  type Receipt,
  type ReplyFormat,
} from './effect.ts'
export {
  actionLabel,
  calleeName,
  callsNamed,
  FAULT_VARIANTS,
  faultFor,
  isBelowTools,
  isModel,
  isTool,
  readActionLabel,
  findTarget,
  faultTraits,
  takesAction,
  type FaultVariant,
} from './targets.ts'
export { CANCELLED } from './faults/shared/failure.ts'
export { CONNECTION_DROPPED } from './faults/http/failure.ts'
export { wait } from './wait.ts'
export type { Moment, RuleSettings } from './rule.ts'
export { compileGlob } from './glob.ts'
export { fingerprint, hashText, sample } from './hash.ts'
export { fill, type Lookup } from './input/fill.ts'
export { InputError } from './input/input-error.ts'
export { didYouMean, nearest } from './input/nearest.ts'
export { formatPath, validate, type Path, type Source } from './input/validate.ts'
export { isRecord, listIn, mapStrings, stringify, parseJson } from './json.ts'
export { resolveSchema } from './json-schema.ts'
export { SlowPatternError, testPattern } from './pattern.ts'
export type { ChaosConfig, Rule } from './types.ts'
export { list, cut, count, percent, shellCommand, seconds, rangeWords } from './format.ts'
export { groupBy } from './group-by.ts'
export { HostError } from './host-error.ts'
export type { Call, Callee } from './targets.ts'
export { inOneLine, ProblemError, type Problem } from './problem.ts'
export { attempt } from './attempt.ts'
export { field, FIELD, fieldName, jsonFields, jsonRecords, KEY, NAME, SERIAL, showRecord } from './records.ts'
