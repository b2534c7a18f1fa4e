import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import type { Change } from '@dsh-chaos/report-schema/internal'
import { ServiceError, type CommandContext, type Listening } from '@dsh-chaos/sandbox/internal'
import type { TcpService } from '@dsh-chaos/scenario/internal'
import { stateWith, type Contents, type ServiceStore } from '@dsh-chaos/stores/internal'

/** A server of one run. It is inside the run's sandbox, since its clients can make it write files and start programs. */
export interface Database extends ServiceStore {
  /** The login of this user then works, with any password. */
  connect(user?: string): Promise<Socket>
  /** With `isKept`, it first writes all its data to its folder's `data`. */
  close(isKept?: boolean): Promise<void>
}

export interface DatabaseOptions {
  service: TcpService
  program: string
  /** An empty one. The server's socket is in it, so its path must be short. */
  folder: string
  /** The `data` that an earlier server has kept. */
  template?: string
  place: CommandContext
}

export async function connectTo(path: string): Promise<Socket> {
  const socket = connect({ path, allowHalfOpen: true })
  await once(socket, 'connect')
  return socket
}

interface Reader {
  /** It stays the same for as long as the data does. */
  version(): Promise<string>
  /** Undefined if the data cannot be read just now, which is never so with `isLast`. */
  read(isLast: boolean): Promise<Contents | undefined>
}

/** Reads a server one reading at a time, and only if it has changed. Throws a `ServiceError`. */
export function changesIn(name: string, server: Listening, { version, read }: Reader): ServiceStore['changes'] {
  let known: { version: string; changes: Change[] } | undefined
  let latest: Promise<unknown> = Promise.resolve()

  async function changes(isLast: boolean): Promise<Change[]> {
    try {
      const now = await version()
      const contents = now === known?.version ? undefined : await read(isLast || !known)
      if (contents) known = { version: now, changes: [{ path: name, is: stateWith(contents) }] }
      return known!.changes
    } catch (error) {
      const why = server.ending() ? `it ${server.ending()}` : (error as Error).message
      throw new ServiceError(`The service "${name}" cannot be read: ${why}`)
    }
  }

  return (isLast = false) => {
    const reading = latest.then(() => changes(isLast))
    latest = reading.catch(() => {})
    return reading
  }
}
