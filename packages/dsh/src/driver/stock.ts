/** Opens the line on which a row that is not active is reported. */
export const INACTIVE = 'dsh-chaos: an entry did not activate: '

/** The line that reports a command which DSH refused because it could not confine it. */
export const NO_SANDBOX = 'dsh-chaos: DSH found no sandbox for a command'

export const MCP_CLIENT = '@deepseek-ai/dsh-mcp-client'

/** A row that DSH ships, and that runs no code or server of the user's. */
export const isStockRow = ({ name = '' }: { name?: string }): boolean =>
  /^(@deepseek-ai\/|cordis:)/.test(name) && name !== MCP_CLIENT
