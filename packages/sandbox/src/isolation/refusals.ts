// The kernel does not say what it refused. So a run that failed is made once more, and watched.
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname } from 'node:path'
import { attempt, type Problem } from '@dsh-chaos/core/internal'
import { isLoopback, portOf } from '@dsh-chaos/scenario/internal'
import { tmpfsTakesAttributes } from './disk.ts'
import { WRITE_LIMIT } from './limits.ts'
import { turnAway, WEB_PORTS } from './network.ts'
import type { Isolated } from './open.ts'

const MAX_DECOYS = 200
const TLS_HANDSHAKE = 0x16
const LISTENING = /^ *\d+: [0-9A-F]+:([0-9A-F]{4}) \S+ 0A /gm

/** What a run tried and was not allowed, as a scenario's `allow` would name it. */
export interface Refused {
  network: string[]
  write: string[]
  env: string[]
}

/** Those on which this machine listens. */
const portsInUse = (): number[] =>
  ['tcp', 'tcp6']
    .flatMap((table) => [...(attempt(() => readFileSync(`/proc/net/${table}`, 'utf8')) ?? '').matchAll(LISTENING)])
    .map((match) => parseInt(match[1]!, 16))

export interface WatchedPorts {
  /** The run's own servers need these. */
  own: number[]
  /** Watched at any name, whether or not this machine uses them. */
  usual: number[]
  /** The same, on localhost. */
  usualHere: number[]
}

export interface NetworkWatch {
  /** Each a name that was looked up, or a `host:port` that was tried. */
  addresses(): string[]
  /** Gives the `host:port` of each connection since it was last called, with its origin if it spoke HTTP or TLS. */
  take(): Map<string, string | undefined>
}

function originOf(first: Buffer, address: string): string | undefined {
  const scheme = first[0] === TLS_HANDSHAKE ? 'https' : /^[A-Z]+ \/\S* HTTP\//.test(first.toString('latin1')) && 'http'
  return scheme ? URL.parse(`${scheme}://${address}`)?.origin : undefined
}

/** Notes each name that the run looks up, and each of these ports and the machine's own that it tries. */
export async function watchNetwork(
  { network }: Isolated,
  { own, usual, usualHere }: WatchedPorts,
): Promise<NetworkWatch> {
  const tried = new Set<string>()
  let latest = new Map<string, string | undefined>()

  async function listen(name: string, address: string, ports: number[]): Promise<void> {
    const listening = [...new Set(ports)].map((port) =>
      network!.decoy(port, address, (socket) => {
        const place = `${name}:${port}`
        tried.add(WEB_PORTS.includes(port) && name !== 'localhost' ? name : place)
        if (!latest.has(place)) latest.set(place, undefined)
        turnAway(socket.once('data', (first: Buffer) => latest.set(place, originOf(first, place))))
      }),
    )
    await Promise.allSettled(listening)
  }

  network?.onTurnedAway((origin) => {
    const url = new URL(origin)
    tried.add(url.host)
    latest.set(`${url.hostname}:${portOf(url)}`, url.origin)
  })
  network?.onStrayName((name, address) => listen(name, address, [...WEB_PORTS, ...usual]))
  const here = [...usualHere, ...portsInUse()].filter((port) => !own.includes(port))
  if (network) await listen('localhost', '127.0.0.1', here.slice(0, MAX_DECOYS))
  const isTried = (name: string): boolean => [...tried].some((one) => one.split(':')[0] === name)
  return {
    addresses: () => [
      ...(network?.strayNames() ?? []).filter((name) => name.includes('.') && !isTried(name)),
      ...tried,
    ],
    take() {
      const taken = latest
      latest = new Map()
      return taken
    },
  }
}

const PATH = /(?:unix:\/\/|(?<![\w.:/-]))(\/[\w@+.,=/-]+)/g
const pathsIn = (line: string): string[] => [...line.matchAll(PATH)].map((match) => match[1]!.replace(/[.,]$/, ''))
const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)))

/** What these error messages show to have been refused. `withheld` are the variables that the run did not get. */
export function refusedIn(texts: string[], tried: string[], withheld: string[]): Refused {
  const lines = texts.flatMap((text) => text.split(/\n| \| /))
  const having = (words: RegExp): string[] => lines.filter((line) => words.test(line))
  const files = having(/read-only file system|EROFS/i).flatMap((line) => pathsIn(line).slice(-1))
  const sockets = having(/connect|sock/i)
    .flatMap(pathsIn)
    .filter((path) => /sock|PGSQL/.test(path) && existsSync(path))
  const addresses = having(/unreachable|ENETUNREACH|connect/i)
    .flatMap((line) => [...line.matchAll(/\b(\d+(?:\.\d+){3})(?::|'?,? (?:port[ =])?)(\d+)\b/g)])
    .flatMap(([, host, port]) => (isLoopback(host!) ? [] : `${host}:${port}`))
  const withPort = (host: string): string =>
    texts.join().match(new RegExp(`${host.replace(/\W/g, '\\$&')}:(?!80\\b|443\\b)\\d+`))?.[0] ?? host
  const words = new Set(texts.flatMap((text) => text.match(/\w+/g) ?? []))
  const home = attempt(() => realpathSync(homedir())) ?? ''
  const paths = [...files.map(nearestExisting), ...sockets].filter((path) => path !== '/')
  return {
    network: [...new Set([...tried.map(withPort), ...addresses])],
    write: [...new Set(paths)].map((path) => (path.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path)),
    env: withheld.filter((name) => words.has(name)),
  }
}

const PLAIN_FOLDER =
  'keep those files in the `workspace`, which is a plain folder; or name their folder under `allow.write`, so that runs really change it'

/** Where these error messages may come of the sandbox's file systems, which are not quite plain folders. */
export function differencesIn(texts: string[]): Problem[] {
  const shows = (words: RegExp): boolean => texts.some((text) => words.test(text))
  const found: Problem[] = []
  if (shows(/EXDEV|cross-device|different disk drive/i))
    found.push({
      message:
        'Outside the workspace, the sandbox cannot rename a folder that was already there, or move a file between two top-level folders (EXDEV).',
      fix: PLAIN_FOLDER,
    })
  if (!tmpfsTakesAttributes() && shows(/\bEIO\b|Input\/output error|i\/o error/i))
    found.push({
      message:
        'Before Linux 6.6, the sandbox can remove a folder outside the workspace only if TMPDIR is on ext4, XFS or Btrfs (EIO).',
      fix: `set TMPDIR to such a folder, which in a container is a volume; or ${PLAIN_FOLDER}`,
    })
  if (shows(/ENOSPC|No space left/i))
    found.push({ ...WRITE_LIMIT, message: `The sandbox may have been full. ${WRITE_LIMIT.message}` })
  return found
}
