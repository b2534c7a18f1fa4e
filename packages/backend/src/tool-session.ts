/** A call that leads to another agent of a team. */
export interface Door {
  call: string
  args: Record<string, unknown>
  /** That agent answers to the one that made the call. Otherwise it is a handoff. */
  isSubagent: boolean
}

/** A call of this name has the model give its last answer. It fails if the agent then does. */
export const END_TURN = ''

/** A tool, as a model or an MCP client is told of it. */
export interface ToolListing {
  name: string
  description?: string
  inputSchema: Record<string, unknown>
  /** The calls that lead to the agent which has it. */
  route?: Door[]
  /** Its name says that it leads to another agent. One that does so is then no longer listed. */
  mayBeDoor?: boolean
  annotations?: { readOnlyHint?: boolean; destructiveHint?: boolean; idempotentHint?: boolean; openWorldHint?: boolean }
}

export interface ToolReply {
  text: string
  failed: boolean
  /** The call changed some data. */
  changed?: boolean
  /** It asked the model, so its step needs `steps`. */
  startsSubagent?: boolean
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
  /** Only of an agent: how many calls it allows in a turn, as far as is known. */
  maxCalls?(this: void): number
  tools(): ToolListing[]
  call(tool: string, args: Record<string, unknown>): Promise<ToolReply>
  restart(): Promise<void>
}
