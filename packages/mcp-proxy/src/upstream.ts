import type { Readable, Writable } from 'node:stream'
import type { Exit } from '@dsh-chaos/sandbox/internal'

/** One connection to a server, as lines of JSON in each direction. */
export interface Upstream {
  input: Writable
  /** Ends when the server is gone. */
  output: Readable
  /** Of a server that is a process of ours. */
  exited?: Promise<Exit>
  /** Ends the server outright, or drops the connection to it. */
  kill(): Promise<void>
  /** Ends it as a client would, and lets it finish its work. */
  close(): Promise<void>
  /** Makes the server's writes to files fail, until the result is called. */
  fillDisk?(): Promise<() => Promise<void>>
  /** Whether the server has given this connection a session, which it could forget. */
  hasSession?(): boolean
}
