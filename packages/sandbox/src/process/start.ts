import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { constants } from 'node:os'
import { x } from 'tinyexec'

export type Child = ChildProcessWithoutNullStreams

export interface Exit {
  /** After a signal, 128 plus its number. 127 if the program could not be started. */
  exitCode: number
  signal: string | null
  error?: string
}

export interface StartOptions {
  cwd?: string
  /** Added to this process's environment. Undefined removes a variable. */
  env?: NodeJS.ProcessEnv
}

/** Starts a program in a process group of its own, so that Ctrl-C reaches only us and we can end all of it. */
export function start(command: string, args: string[], options: StartOptions): { child: Child; exited: Promise<Exit> } {
  const nodeOptions = { cwd: options.cwd, env: options.env, detached: true }
  const child = x(command, args, { nodeOptions, nodePath: false }).process as Child
  child.stdin.on('error', () => {})
  const exited = new Promise<Exit>((resolve) => {
    child.on('error', ({ message }) => resolve({ exitCode: 127, signal: null, error: message }))
    child.on('exit', (code, signal) => resolve({ exitCode: code ?? 128 + constants.signals[signal!], signal }))
  })
  return { child, exited }
}

/** A negative id is a process group. One that is already gone is no error. */
export function signalProcess(id: number | undefined, signal: NodeJS.Signals): void {
  try {
    if (id) process.kill(id, signal)
  } catch {}
}

/** Waits for an exited child's last output, but not for a process that it left holding its pipes. */
export async function drained({ stdout, stderr }: Child): Promise<void> {
  const open = [stdout, stderr].filter((stream) => stream.readable)
  const closed = Promise.all(open.map((stream) => new Promise((resolve) => stream.once('close', resolve))))
  let timer: NodeJS.Timeout | undefined
  // The immediate lets the event loop read what is buffered, however late the timer ran.
  await Promise.race([closed, new Promise((resolve) => (timer = setTimeout(() => setImmediate(resolve), 250)))])
  clearTimeout(timer)
}
