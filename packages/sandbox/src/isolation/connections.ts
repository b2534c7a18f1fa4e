// The kernel lists each TCP connection of a network, and keeps one that was closed for a minute more.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { attempt } from '@dsh-chaos/core/internal'

const ESTABLISHED = '01'
const LISTENING = '0A'
const ROW = /^ *\d+: ([\dA-F]+):([\dA-F]{4}) ([\dA-F]+):([\dA-F]{4}) ([\dA-F]{2}) /gm
/** A socket that listens at a path or an abstract name. */
const UNIX_LISTENER = /^\w+: \w+ \w+ 00010000 \w+ \w+ +\d+ (.+)$/gm

export interface ListedConnection {
  /** The same for as long as it is listed. */
  id: string
  /** The server's IPv4 address, and its port. */
  host: string
  port: number
  isOpen: boolean
}

const table = (pid: number, name: string): string =>
  attempt(() => readFileSync(`/proc/${pid}/net/${name}`, 'utf8')) ?? ''

const dotted = (hex: string): string => Buffer.from(hex.slice(-8), 'hex').reverse().join('.')

/** Those to a server in the network of this process. `known` gathers the ports that have been seen to listen. */
export function connectionsIn(pid: number, known: Set<number>): ListedConnection[] {
  const rows = [...(table(pid, 'tcp') + table(pid, 'tcp6')).matchAll(ROW)].map(
    ([, host, port, far, farPort, state]) => ({
      ends: [
        { host: dotted(host!), port: parseInt(port!, 16) },
        { host: dotted(far!), port: parseInt(farPort!, 16) },
      ],
      state,
    }),
  )
  for (const { ends, state } of rows) if (state === LISTENING) known.add(ends[0]!.port)
  return rows.flatMap(({ ends, state }) => {
    const at = ends.findIndex(({ port }) => known.has(port))
    if (state === LISTENING || at < 0) return []
    return { ...ends[at]!, id: `${ends[1 - at]!.port} ${ends[at]!.port}`, isOpen: state === ESTABLISHED }
  })
}

/** The kernel keeps no trace of a connection to one of these. */
export const unixListenersIn = (pid: number): string[] =>
  [...table(pid, 'unix').matchAll(UNIX_LISTENER)].map(([, path]) => path!)

/** Those for which there was no route, or over UDP no listener. */
export function lostPacketsIn(pid: number): number {
  const rows = (attempt(() => readFileSync(`/proc/${pid}/net/snmp`, 'utf8')) ?? '')
    .split('\n')
    .map((line) => line.split(' '))
  function counter(name: string): number {
    const at = rows.findIndex((row) => row.includes(name))
    return at < 0 ? 0 : Number(rows[at + 1]![rows[at]!.indexOf(name)])
  }
  return counter('OutNoRoutes') + counter('NoPorts')
}

/** One of these processes listens on a TCP port. */
export function opensPort(pids: number[]): boolean {
  return pids.some((pid) => {
    const rows = (table(pid, 'tcp') + table(pid, 'tcp6')).split('\n').map((row) => row.trim().split(/ +/))
    const sockets = new Set(rows.flatMap((row) => (row[3] === LISTENING ? `socket:[${row[9]}]` : [])))
    const files = attempt(() => readdirSync(`/proc/${pid}/fd`)) ?? []
    return files.some((fd) => sockets.has(attempt(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) ?? ''))
  })
}
