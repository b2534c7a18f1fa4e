import type { Readable } from 'node:stream'
import { fillCommand } from '@dsh-chaos/scenario/internal'
import { setRunTimeout, WALL_CLOCK } from './run-clock.ts'
import { drained, start, type Exit, type StartOptions } from './start.ts'

const MAX_BYTES = 4 * 1024 * 1024

export interface CaptureOptions extends StartOptions {
  input?: string
  timeoutMs?: number
  signal?: AbortSignal
  /** End whatever the program leaves running in its process group. */
  sweep?: boolean
  /** How much of each stream to keep. Default: 4 MiB. */
  maxBytes?: number
}

export interface Captured extends Exit {
  stdout: string
  stderr: string
  timedOut: boolean
  /** `stdout` is only the start of what it printed. */
  overflowed: boolean
}

function collect(stream: Readable, most = MAX_BYTES): { text(): string; overflowed(): boolean } {
  const chunks: Buffer[] = []
  let bytes = 0
  stream.on('data', (chunk: Buffer) => {
    if (bytes < most) chunks.push(chunk)
    bytes += chunk.length
  })
  return { text: () => Buffer.concat(chunks).toString(), overflowed: () => bytes > most }
}

/** Runs a program to its end and keeps the start of its output. A timeout or `signal` kills its whole group. */
export async function capture(command: string, args: string[], options: CaptureOptions = {}): Promise<Captured> {
  options.signal?.throwIfAborted()
  const { child, exited, signalGroup } = start(command, args, options)
  const stdout = collect(child.stdout, options.maxBytes)
  const stderr = collect(child.stderr)
  const kill = (): void => signalGroup('SIGKILL')
  let timedOut = false
  const expire = (): void => {
    timedOut = true
    kill()
  }
  const { timeoutMs, sandbox: { clock } = { clock: WALL_CLOCK } } = options
  const cancel = timeoutMs === undefined ? undefined : setRunTimeout(clock, expire, timeoutMs)
  options.signal?.addEventListener('abort', kill)
  child.stdin.end(options.input)
  const exit = await exited
  cancel?.()
  options.signal?.removeEventListener('abort', kill)
  if (options.sweep) kill()
  await drained(child)
  // Not closed: a service that was left running may still write to them.
  for (const stream of [child.stdout, child.stderr]) (stream as Readable & { unref?(): void }).unref?.()
  options.signal?.throwIfAborted()
  return {
    ...exit,
    stdout: stdout.text(),
    stderr: exit.error ?? stderr.text(),
    timedOut,
    overflowed: stdout.overflowed(),
  }
}

/** The variables that hold what `{{cwd}}` and `{{dir}}` stand for. */
export const PLACES = { cwd: 'CHAOS_WORKSPACE', dir: 'CHAOS_SCENARIO_DIR' }

/** The arguments with which bash runs a user's command, with `{{cwd}}` and `{{dir}}` filled in. */
export function shellWords(command: string, env?: NodeJS.ProcessEnv): string[] {
  const filled = fillCommand(command, (name) =>
    name === 'cwd' || name === 'dir' ? (env?.[PLACES[name]] ?? process.env[PLACES[name]]) : undefined,
  )
  // With a socket for stdin, as ours is, bash would otherwise read `~/.bashrc`.
  return ['--norc', '-c', filled]
}

/** `wrapper` is a program that starts the shell, with its arguments. */
export function shell(command: string, options: CaptureOptions, wrapper: string[] = []): Promise<Captured> {
  const [program, ...args] = [...wrapper, 'bash', ...shellWords(command, options.env)]
  return capture(program!, args, options)
}

/** Set for a command with which we look at a run. The programs that it starts are not the run's, and take no fault. */
export const OBSERVER = 'DSH_CHAOS_OBSERVER'
