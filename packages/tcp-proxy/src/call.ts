import { CONNECTION_DROPPED, type Effect } from '@dsh-chaos/core/internal'

/** A statement, a command, a mail, an exchange of bytes, or a connection. */
export interface TcpCall {
  /** Such as `INSERT refunds`, `RPUSH` or `CONNECT`. */
  name: string
  /** The other ways in which a rule may spell it. */
  aliases?: string[]
  effect: Effect
  args(): unknown
  /** Of a write that may find nothing to do: what is the same each time that a worker polls with it. */
  shape?(): string
  /** It waits at the server until there is work. */
  blocks?: boolean
  /** As in `Call`. */
  unreal?: string[]
}

/** With no `code` or `message`, it has the protocol's usual one. */
export interface Refusal {
  code?: string
  message?: string
}

export interface Reply {
  error?: Required<Refusal>
  /** It found nothing to do. */
  isEmpty?: boolean
}

export const DROPPED: Reply = { error: CONNECTION_DROPPED }

/** What can be done with one call. Its connection goes no further until one of these has been called. */
export interface Exchange {
  /** Fires if the client leaves. */
  gone: AbortSignal
  /** Gives it to the server. With `holds`, the client gets nothing from its reply on, until `release`. */
  send(holds: boolean): Promise<Reply>
  release?(): void
  /** Answers it with an error in the protocol's own form, and gives that. */
  refuse(refusal: Refusal): Reply
  /** Has the server stall in its place, where that server's own timeout or a cancel can end the stall. */
  stall?(): Promise<Reply>
  /** Cuts the client off, and gives the way to deliver the call later. */
  detach?(this: void): () => Promise<Reply>
  /** Cuts the client off, once the server has done all that it was sent. */
  drop(): Promise<void>
}

const connection: Effect = { kind: 'read', operation: 'CONNECT' }

export const CONNECT: TcpCall = { name: 'CONNECT', effect: connection, args: () => undefined }

/** A search takes all of a tool's reads for one operation. */
export const READ: Effect = { kind: 'read', operation: 'read' }

export const MAX_MESSAGE_MIB = 64
export const MAX_MESSAGE_BYTES = MAX_MESSAGE_MIB * 2 ** 20
