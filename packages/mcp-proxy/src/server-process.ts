import { PassThrough } from 'node:stream'
import { ORPHAN_MS, wait } from '@dsh-chaos/core/internal'
import { drained, fillDisk, freezeAtWrite, signalProcess, start, status, type Exit } from '@dsh-chaos/sandbox/internal'
import type { ServerContext, StdioServer } from './servers.ts'
import type { Upstream } from './upstream.ts'
import { within } from './within.ts'

/** As long as the official clients wait before each signal. */
const GRACE_MS = 2000
const STDERR_CHARS = 16_384

export interface ServerProcess extends Upstream {
  exited: Promise<Exit>
  /** The end of what it has written there. */
  stderr(): string
  /** Closes its pipes, and sends no signal. It gives the names of the processes that then stay, and kills them. */
  abandon(): Promise<string[]>
  /** Does the work until the server's nth write in these folders, where it is frozen. Undefined if it got that far. */
  untilWrite<T>(folders: string[], nth: number, work: () => Promise<T>): Promise<T | undefined>
}

export const exitWords = ({ exitCode, signal }: Exit): string =>
  signal ? `the signal ${signal}` : `exit code ${exitCode}`

/** Starts a server's command in the workspace. `echo` gets its stderr too. */
export function startServer(
  { command, env }: StdioServer,
  place: ServerContext,
  echo?: NodeJS.WritableStream,
): ServerProcess {
  const { child, exited, members, signalGroup } = start('bash', ['--norc', '-c', command], {
    cwd: place.workspace,
    sandbox: place.sandbox,
    env: { ...place.env, ...env },
  })
  const output = new PassThrough()
  let stderr = ''
  /** The server itself, with its wrappers. What it starts later is left for the search for leaked processes. */
  let own: number[] = []
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-STDERR_CHARS)
    echo?.write(text)
  })
  child.stdout.once('data', () => (own = members())).pipe(output, { end: false })
  // A process that the server left behind may hold its pipes open.
  const gone = exited.then(async (exit) => {
    await drained(child)
    child.stdout.unpipe(output).destroy()
    child.stderr.destroy()
    output.end()
    return exit
  })

  async function kill(): Promise<void> {
    signalGroup('SIGKILL')
    await gone
  }

  return {
    input: child.stdin,
    output,
    exited: gone,
    stderr: () => stderr,
    kill,
    async close() {
      child.stdin.end()
      // In a sandbox, `child` stops whenever the server does, and stays so.
      child.kill('SIGCONT')
      if (own.length === 0) return kill()
      for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
        if (await within(GRACE_MS, exited)) break
        for (const pid of own) signalProcess(pid, signal)
      }
      await gone
    },
    async untilWrite(folders, nth, work) {
      const { frozen, end } = await freezeAtWrite(members(), folders, nth)
      const result = await Promise.race([work(), frozen.then(() => undefined)]).finally(end)
      // It may have been frozen at a write that followed its reply.
      if (result !== undefined) for (const pid of [child.pid, ...members()]) signalProcess(pid, 'SIGCONT')
      return result
    },
    fillDisk: () => fillDisk(members()),
    async abandon() {
      child.stdin.end()
      for (const stream of [child.stdout, child.stderr]) stream.destroy()
      const due = place.sandbox.clock.now() + ORPHAN_MS
      while (members().length > 0 && place.sandbox.clock.now() < due) await wait(20)
      const left = members().flatMap((pid) => status(pid)?.name ?? [])
      await kill()
      return left
    },
  }
}
