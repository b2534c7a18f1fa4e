import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { constants } from 'node:os'
import { x } from 'tinyexec'
import type { Sandbox } from '../sandbox.ts'
import { listPids, status } from './table.ts'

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
  /** With none, it starts where this process is. */
  sandbox?: Pick<Sandbox, 'enter' | 'init' | 'clock' | 'env'>
}

export interface Started {
  child: Child
  exited: Promise<Exit>
  /** The id of the program, while it runs. In a sandbox, `child` only waits for it, and must get no signal in its place. */
  pid(): number | undefined
  /** The program and the rest of its group, such as the server behind `sh` or `npx`. */
  members(): number[]
  signalGroup(signal: NodeJS.Signals): void
}

/** Starts a program in a process group of its own, so that Ctrl-C reaches only us and we can end all of it. */
export function start(command: string, args: string[], { cwd, env, sandbox }: StartOptions): Started {
  const [program, ...words] = sandbox?.enter([command, ...args], cwd ?? '/') ?? [command, ...args]
  const child = x(program!, words, {
    nodeOptions: { cwd, env: { ...sandbox?.env, ...env }, detached: true },
    nodePath: false,
  }).process as Child
  child.stdin.on('error', () => {})
  const exited = new Promise<Exit>((resolve) => {
    child.on('error', ({ message }) => resolve({ exitCode: 127, signal: null, error: message }))
    child.on('exit', (code, signal) => resolve({ exitCode: code ?? 128 + constants.signals[signal!], signal }))
  })
  const isInside = sandbox?.init !== undefined
  const members = (): number[] =>
    listPids().filter((pid) => child.pid && status(pid)?.group === child.pid && !(isInside && pid === child.pid))
  return {
    child,
    exited,
    members,
    pid: () => (isInside ? members().find((pid) => status(pid)?.parent === child.pid) : child.pid),
    signalGroup(signal) {
      const targets = isInside && signal !== 'SIGKILL' ? members() : [child.pid && -child.pid]
      for (const id of targets) signalProcess(id, signal)
    },
  }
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
