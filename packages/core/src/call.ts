/** The code of an MCP round that only asks the client for more input. It does no work, and uses up no rule. */
export const INPUT_REQUIRED = 'INPUT_REQUIRED'

/** With these codes a call is answered before its tool has done anything. */
export const TURNED_AWAY = ['ABORTED_BEFORE_DISPATCH', 'INVALID_ARGS', 'UNKNOWN_TOOL', INPUT_REQUIRED]

export const isShell = (tool: string): boolean => tool === 'bash' || tool === 'pwsh'

/** The `mcp__SERVER__` of a server's tool. */
export const serverPrefix = (tool: string): string | undefined => /^mcp__.+?__/.exec(tool)?.[0]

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

/** How long MCP's own clients wait for a reply, by default. */
export const MCP_CLIENT_WAIT_MS = 60_000

/** How long a server has to exit once its client is gone. A pool's idle connection keeps one alive for 10 s, by node-postgres's default. */
export const ORPHAN_MS = 15_000
