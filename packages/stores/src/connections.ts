// What a run connects to past our proxies is a store that we cannot read. All that shows is when it is used.
import type { Change } from '@dsh-chaos/report-schema/internal'
import type { Sandbox } from '@dsh-chaos/sandbox/internal'
import type { Store } from './store.ts'

/** From here on, the system hands out ports, so they differ in each run. */
const FIRST_CHOSEN_PORT = 32_768

export interface ConnectionStore extends Store {
  /** Does some work of ours, whose connections are not the run's. It also gives the addresses that it reached. */
  apart<T>(this: void, work: () => Promise<T>): Promise<[result: T, reached: string[]]>
}

export interface Connecting {
  sandbox: Pick<Sandbox, 'connections'>
  /** The `host:port` of each server whose calls we see by other means. */
  seenElsewhere: string[]
  /** Sockets at a path. A connection to one leaves no trace, so they count as in use at all times. */
  sockets: string[]
}

const steadyName = (address: string): string =>
  address.replace(/(?<=^localhost:)\d+$/, (port) => (Number(port) < FIRST_CHOSEN_PORT ? port : '*'))

export function connectionStore({ sandbox, seenElsewhere, sockets }: Connecting): ConnectionStore {
  /** By id, whether a connection is the run's. */
  const known = new Map<string, boolean>()
  const addresses = new Map<string, { uses: number; connections: number }>()

  function use(address: string, connections: number): void {
    const earlier = addresses.get(address) ?? { uses: 0, connections: 0 }
    addresses.set(address, { uses: earlier.uses + 1, connections: earlier.connections + connections })
  }

  /** Takes in the new connections, and gives their addresses. One that is open may have been used again. */
  function look(areOfRun: boolean): string[] {
    const reached = new Set<string>()
    for (const { id, address, isOpen } of sandbox.connections()) {
      if (seenElsewhere.includes(address)) continue
      const isNew = !known.has(id)
      if (isNew) reached.add(steadyName(address))
      if (isNew) known.set(id, areOfRun)
      if (known.get(id) && (isNew || isOpen)) use(steadyName(address), Number(isNew))
    }
    return [...reached]
  }

  return {
    async changes() {
      look(true)
      for (const socket of sockets) use(socket, 0)
      return [...addresses].map(([path, { uses, connections }]): Change => {
        const records = { '': Array.from({ length: connections }, () => 'a connection') }
        return { path, is: { hash: String(uses), unit: 'connection', records } }
      })
    },
    async apart(work) {
      look(true)
      const result = await work()
      return [result, [...look(false), ...sockets]]
    },
  }
}
