import { once } from 'node:events'
import { connect, type AddressInfo, type Server, type Socket } from 'node:net'
import type { Problem } from '@dsh-chaos/core/internal'
import { WALL_CLOCK, type RunClock } from './process/run-clock.ts'

export interface Connection {
  /** Its client's port and its server's, with a space between them. */
  id: string
  address: string
  isOpen: boolean
}

/** A run's files outside its workspace, its processes and its ports. */
export interface Sandbox {
  /** The id of its first process. A run with `--no-sandbox` has none. */
  init?: number
  /** Its loopback is not the machine's. */
  hasOwnNetwork: boolean
  /** Every process in it gets these, unless it is given others. */
  env?: Record<string, string>
  /** Every deadline of a run goes by it. */
  clock: RunClock
  /** The command that runs `command` inside, in `cwd`. */
  enter(command: string[], cwd: string): string[]
  /** Shows these folders of a copy of the workspace at their originals' paths. */
  show(copy: string, original: { from?: string; wholeFolders: string[] }): Promise<void>
  /** The path at which we can read what the run has at `path`. Never write to it. */
  locate(path: string): string
  /** The full paths that have been written or removed outside the workspace. Below `root` they are as the run has them. */
  caught(signal?: AbortSignal): Promise<{ root: string; paths: string[] }>
  /** Takes those writes back, for another run. False if it cannot. */
  undo(): Promise<boolean>
  /** Makes it see files that have been replaced since it last read them. */
  refresh(): Promise<void>
  /**
   * Catches the writes to the workspace too, so call it before a process starts there. What it gives takes all free
   * blocks away from caught writes, or gives them back.
   */
  ownDisk?(workspace: string): Promise<(full: boolean) => Promise<void>>
  /** Has a server of ours listen on the run's loopback, and gives its port. */
  listen(server: Server, port?: number, host?: string): Promise<number>
  /** Connects to a port of the run's loopback. */
  connect(port: number, host: string): Promise<Socket>
  /** Leads a host name to an address of the run's loopback, and gives that. Any but localhost needs `hasOwnNetwork`. */
  route(host: string): Promise<string>
  /** Takes the connections to these ports of each name that leads nowhere else. Only with `hasOwnNetwork`. */
  takeStrays(ports: number[], take: (socket: Socket) => void): void
  /** Says whether a request that was so taken has been served. */
  noteVisit(this: void, origin: string, isServed: boolean): void
  /** Gives the run other content for a file. With no sandbox, it does nothing. */
  overwrite(file: string, text: string, mode?: number): Promise<void>
  /** Gives a folder below which the run still finds all its files as they are now, whatever is then overwritten. */
  keepOriginals(): Promise<string>
  /** Lets the run reach a `host:port`, or a host's ports 80 and 443. */
  allow(address: string): Promise<void>
  /** The URL at which a client of ours reaches what the run has at this one. On localhost, that is never the user's server, unless it is allowed. */
  reach(url: string): Promise<string>
  /** Its TCP connections, open or lately closed, that lead to no server of ours. Only with `hasOwnNetwork`. */
  connections(): Connection[]
  /** The paths at which its processes listen. Only with `hasOwnNetwork`. */
  unixListeners(): string[]
  /** The limit on writes or processes that it has passed. From then on, its processes are killed. */
  exceeded(): Problem | undefined
  /** Lets commands that tidy up run after that. */
  stopKilling(): void
  /** Ends all its processes. */
  close(): Promise<void>
}

/** For `--no-sandbox`: the machine itself. */
export const NO_SANDBOX: Sandbox = {
  hasOwnNetwork: false,
  clock: WALL_CLOCK,
  enter: (command) => command,
  show: async () => {},
  locate: (path) => path,
  caught: async () => ({ root: '', paths: [] }),
  undo: async () => true,
  refresh: async () => {},
  async listen(server, port = 0, host = '127.0.0.1') {
    await once(server.listen(port, host), 'listening')
    return (server.address() as AddressInfo).port
  },
  async connect(port, host) {
    const socket = connect({ port, host, noDelay: true, allowHalfOpen: true })
    await once(socket, 'connect')
    return socket
  },
  route: async (host) => (host === 'localhost' ? '127.0.0.1' : host),
  takeStrays: () => {},
  noteVisit: () => {},
  overwrite: async () => {},
  keepOriginals: async () => '',
  allow: async () => {},
  reach: async (url) => url,
  connections: () => [],
  unixListeners: () => [],
  exceeded: () => undefined,
  stopKilling: () => {},
  close: async () => {},
}
