// A protocol only finds where messages end. Their bytes are passed on as they came, and a reply is never held whole.
import { MAX_MESSAGE_BYTES, MAX_MESSAGE_MIB, type Refusal, type Reply, type TcpCall } from '../call.ts'

/** What a client sends. */
export interface Message {
  bytes: Buffer
  call?: TcpCall
  /** If it gets a reply: the protocol's own note of how that ends. */
  ending?: string
  /** It cannot be delivered without its client, which has more to send. */
  needsClient?: boolean
}

/** What the server gets in a message's place, so that it is left as a real failure would leave it. */
export interface Substitute extends Message {
  /** What the client gets in place of its reply. */
  answer(reply: Reply): Buffer
}

export interface Scanned {
  to: number
  /** Set if the awaited reply ends there. */
  reply?: Reply
  /** The client must hear all so far, whatever is to become of the reply. */
  isPrompt?: boolean
}

/** The state of one connection. */
export interface Protocol {
  /** Takes the next whole message off the front of these bytes. Throws a `ProtocolError`. */
  next(bytes: Buffer): (Message & { length: number }) | undefined
  /** Reads the server's bytes up to the end of the `awaited` message's reply, or else to their own. */
  scan(chunk: Buffer, from: number, awaited: Message | undefined): Scanned
  /** With none, an error is a reset. */
  failing?(message: Message, refusal: Refusal): Substitute & { error: Reply['error'] }
  stalling?(message: Message): Substitute
  /** What ends such a stall, on a connection of its own. */
  cancel?(): Buffer | undefined
  /** What the server says as it shuts down. */
  farewell?(): Buffer | undefined
  /** Nothing shows that a message is to get a reply. */
  isOpaque?: boolean
}

/** The message says what the client sent. */
export class ProtocolError extends Error {}

export function assertSize(bytes: number): void {
  if (bytes > MAX_MESSAGE_BYTES) throw new ProtocolError(`a message over the limit of ${MAX_MESSAGE_MIB} MiB`)
}
