/** A tool, as a model or an MCP client is told of it. */
export interface ToolListing {
  name: string
  description?: string
  inputSchema: Record<string, unknown>
  annotations?: { readOnlyHint?: boolean; destructiveHint?: boolean; idempotentHint?: boolean; openWorldHint?: boolean }
}

export interface ToolReply {
  text: string
  failed: boolean
  /** The call changed some data. */
  changed?: boolean
  /** A database that the run was given now has more records. */
  addsToService?: boolean
  /** It took so long, or did such harm to the server, that the tool is not called again. */
  isLast?: boolean
}

/** Tools that can be called one at a time, with no script and no faults. */
export interface ToolSession {
  workspace: string
  /** What their server calls itself. */
  server?: { name: string; version: string }
  tools(): ToolListing[]
  call(tool: string, args: Record<string, unknown>): Promise<ToolReply>
  restart(): Promise<void>
}
