import { randomUUID } from 'node:crypto'
import { get } from 'node:http'
import { stripVTControlCharacters } from 'node:util'
import { seconds, wait } from '@dsh-chaos/core/internal'
import { addressOf, portOf } from '@dsh-chaos/scenario/internal'
import { opensPort } from '../isolation/connections.ts'
import type { Sandbox } from '../sandbox.ts'
import { ServiceError } from '../service-error.ts'
import { shellWords } from './capture.ts'

import { drained, signalProcess, start } from './start.ts'
import { watchProcesses } from './survivors.ts'
import { terminateAll } from './terminate.ts'

const POLL_MS = 20
const OWN_POLL_MS = 4
const MIN_START_MS = 10_000
const MAX_START_MS = 60_000
const LAST_LINES = 8

export interface ServerOptions {
  /** Such as `The service "pay"`. */
  name: string
  /** It has started when this accepts connections, and if it has a path, answers a GET of that with no error. With none, when it opens any port. */
  ready: string | undefined
  /** Asks it in place of that, if it has no port. `ready` is then what messages call its address. */
  isReady?(this: void): Promise<boolean>
  sandbox: Sandbox
  workspace: string
  env: NodeJS.ProcessEnv
  timeoutMs: number
  signal: AbortSignal
}

export interface Listening {
  /** Says how it ended, if it has by itself. */
  ending(): string | undefined
  /** The end of its output since this was last called. */
  takeOutput(): string
  /** Its processes. */
  pids(): number[]
  /** Sends SIGTERM to all its processes, as a deployment does, and kills those that outlast `graceMs`. */
  terminate(graceMs: number): Promise<void>
  /** Ends it, and all that it started. With a signal, it first has some time to end by that. */
  kill(this: void, signal?: NodeJS.Signals): Promise<void>
}

async function answers(url: URL, sandbox: Sandbox, signal?: AbortSignal): Promise<boolean> {
  const socket = await sandbox.connect(portOf(url), url.hostname).catch(() => undefined)
  socket?.on('error', () => {})
  if (!socket || url.pathname.length <= 1 || url.protocol === 'https:') return !!socket?.destroy()
  return new Promise<boolean>((resolve) => {
    get(url, { createConnection: () => socket, signal }, ({ statusCode }) => resolve(statusCode! < 400)).on(
      'error',
      () => resolve(false),
    )
  }).finally(() => socket.destroy())
}

/** Something accepts connections at this URL's address. */
export const listens = (url: string, sandbox: Sandbox): Promise<boolean> => answers(new URL('/', url), sandbox)

/** A server has the scenario's timeout to start in, within bounds. */
export const startTimeoutMs = (timeoutMs: number): number => Math.min(Math.max(timeoutMs, MIN_START_MS), MAX_START_MS)

/** False if nothing listens there in the time that a server has to start. */
export async function untilListening(
  url: string,
  { sandbox, timeoutMs, signal }: Pick<ServerOptions, 'sandbox' | 'timeoutMs' | 'signal'>,
): Promise<boolean> {
  const late = AbortSignal.timeout(startTimeoutMs(timeoutMs))
  do if (await listens(url, sandbox)) return true
  while (await wait(POLL_MS, late, signal))
  signal.throwIfAborted()
  return false
}

/** Starts a server, and waits until it is ready. Throws a `ServiceError`. */
export async function startListening(command: string, options: ServerOptions): Promise<Listening> {
  const { name, ready, isReady, sandbox, workspace, signal } = options
  const marker = randomUUID()
  if (ready && !isReady && (await listens(ready, sandbox))) {
    const problem = `${name} cannot start: ${addressOf(ready)} is in use.`
    throw new ServiceError(problem, 'end what listens there, or choose another port')
  }
  const env = { ...options.env, CHAOS_RUN_ID: marker }
  const processes = watchProcesses({ marker, sandbox })
  const {
    child,
    exited,
    members,
    pid: ownPid,
  } = start('bash', shellWords(command, env), {
    cwd: workspace,
    sandbox,
    env,
  })
  let said = ''
  let isKilled = false
  let ending: string | undefined
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk: Buffer) => (said = (said + chunk.toString()).slice(-4000)))
  function lastWords(): string {
    const lines = stripVTControlCharacters(said)
      .split('\n')
      .slice(said.length < 4000 ? 0 : 1)
    const telling = lines.filter((line) => /\w/.test(line) && !/^\s+at /.test(line)).slice(-LAST_LINES)
    return telling.length > 0 ? ` It said: ${telling.map((line) => line.trim()).join(' | ')}` : ''
  }
  void exited.then(async (exit) => {
    await drained(child)
    // One that has put itself in the background is still there.
    if (isKilled || (exit.exitCode === 0 && processes.find(child.pid).length > 0)) return
    ending = `ended with ${exit.signal ? `the signal ${exit.signal}` : `exit code ${exit.exitCode}`}.${lastWords()}`
  })
  const pids = (): number[] => [...members(), ...processes.find(child.pid).map(({ pid }) => pid)]
  async function kill(first?: NodeJS.Signals): Promise<void> {
    isKilled = true
    if (first && !ending) {
      signalProcess(ownPid(), first)
      const ended = new AbortController()
      void exited.then(() => ended.abort())
      await wait(MAX_START_MS, ended.signal)
    }
    await processes.kill(child.pid)
    await exited
  }

  const timeoutMs = startTimeoutMs(options.timeoutMs)
  const late = AbortSignal.timeout(timeoutMs)
  function takeOutput(): string {
    const taken = said
    said = ''
    return taken
  }
  async function terminate(graceMs: number): Promise<void> {
    isKilled = true
    await terminateAll(() => [...new Set(pids())], graceMs, sandbox.clock)
    await kill()
  }
  const began = { ending: () => ending, takeOutput, pids, kill, terminate }
  while (!ending && (await wait(isReady ? OWN_POLL_MS : POLL_MS, late, signal)))
    if (await (isReady?.() ?? (ready ? answers(new URL(ready), sandbox, late) : opensPort(pids())))) return began
  const silence = ready ? `nothing answered at ${ready}` : 'it opened no port'
  const why = ending ? `it ${ending}` : `${silence} within ${seconds(timeoutMs)}.${lastWords()}`
  await kill()
  signal.throwIfAborted()
  throw new ServiceError(`${name} did not start: ${why}`)
}
