/** What a call does to the world. Its transport says so, since only that knows the protocol. */
export interface Effect {
  /** A `read` changes nothing that the scenario cares about. */
  kind: 'read' | 'write' | 'delete' | 'unknown'
  /** Only the tool's name or its annotation says that it is of this kind. */
  isClaimed?: boolean
  /** It is taken for a write, though its name sounds like that of a read or a login. */
  mayRead?: boolean
  /** By its protocol, or by the scenario's word, a second delivery changes nothing more. */
  isIdempotent?: boolean
  /** A hash of its idempotency key. Deliveries that share one take effect once. */
  key?: string
  /** It has a field that may be such a key. */
  mayHaveKey?: boolean
  /** It is part of a transaction, and takes effect only when that commits. */
  isPending?: boolean
  /** What kind of call it is: its name, with no id in it. */
  operation?: string
  /** Of a write that no store of ours shows: what it asks for, as a record. */
  record?: string
  /** Of a delete: a hash of the id that it names. */
  removes?: string
}

/** What a service's reply to a write shows. */
export interface Receipt {
  /** A hash of the id that the service gave. */
  id?: string
  /** The same of its first reply, if the request was delivered twice. */
  firstId?: string
  /** The names of the values that it holds, each flag with its value. */
  shape: string[]
  /** Those of them that speak of a refusal. */
  refusals: string[]
}

/** A `refusable` reply is JSON of a kind that says within a 200 whether the request was refused. */
export type ReplyFormat = 'json' | 'refusable'

/** Whether a call's effect took place. */
export type Applied = 'yes' | 'no' | 'part' | 'unknown'

/** DSH's own tools that change nothing by themselves. */
const READING_TOOLS =
  /^(read|read_image|glob|grep|todo_write|skill|web_search|web_fetch|subagent|subagent_fork|list_agents|job_list|job_output)$/

/** `annotations` are those that the tool's MCP server sets to true. */
export const toolEffect = (tool: string, annotations: string[] = []): Effect =>
  READING_TOOLS.test(tool) || annotations.includes('readOnlyHint')
    ? { kind: 'read', isClaimed: true }
    : { kind: 'unknown' }

interface WithEffect {
  effect?: Effect
}

export const isRead = ({ effect }: WithEffect): boolean => effect?.kind === 'read'

export const isWrite = ({ effect }: WithEffect): boolean => effect?.kind === 'write' || effect?.kind === 'delete'

/** Its protocol shows what it does. */
export const hasKnownEffect = ({ effect }: WithEffect): boolean =>
  !!effect && effect.kind !== 'unknown' && !effect.isClaimed
