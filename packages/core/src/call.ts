import type { TargetName } from './targets.ts'

/** One call that rules can match. */
export interface Call {
  target: TargetName
  /** What it calls. Empty for a target whose calls have no name. */
  tool: string
  args?: unknown
  callId?: string
  rootCallId?: string
  nested?: boolean
  /** Left out of the fingerprint. */
  workspace?: string
  /** Of a model call: its `provider/model`, and what it is for if it is a side request. */
  route?: string
  purpose?: string
}

/** The code of an MCP round that only asks the client for more input. It does no work, and uses up no rule. */
export const INPUT_REQUIRED = 'INPUT_REQUIRED'

/** With these codes a call is answered before its tool has done anything. */
export const TURNED_AWAY = ['ABORTED_BEFORE_DISPATCH', 'INVALID_ARGS', 'UNKNOWN_TOOL', INPUT_REQUIRED]

export const isShell = (tool: string): boolean => tool === 'bash' || tool === 'pwsh'

/** In any agent's words. A command that is sent again with more time is still the same command. */
export const IGNORED_SHELL_ARGUMENTS = [
  'description',
  'justification',
  'timeout',
  'timeoutMs',
  'yield_time_ms',
  'max_output_tokens',
  'is_background',
  'run_in_background',
]
