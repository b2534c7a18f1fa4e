import { PassThrough } from 'node:stream'
import { capture, drained, signalProcess, start, type Exit } from '@dsh-chaos/sandbox/internal'
import type { Place, StdioServer } from './servers.ts'
import type { Upstream } from './upstream.ts'
import { within } from './within.ts'

/** As long as the official clients wait before each signal. */
const GRACE_MS = 2000
const STDERR_CHARS = 16_384

export interface ServerProcess extends Upstream {
  exited: Promise<Exit>
  /** The end of what it has written there. */
  stderr(): string
}

export const exitWords = ({ exitCode, signal }: Exit): string =>
  signal ? `the signal ${signal}` : `exit code ${exitCode}`

/** Sets the largest file that these processes may write. Those that they start inherit it. */
async function limitFileSize(pids: number[], bytes: 0 | 'unlimited'): Promise<void> {
  await Promise.all(pids.map((pid) => capture('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`])))
}

/** Starts a server's command in the workspace. `echo` gets its stderr too. */
export function startServer({ command, env }: StdioServer, place: Place, echo?: NodeJS.WritableStream): ServerProcess {
  // A write past the size limit then fails, as on a full disk, and does not kill the writer.
  const script = `trap '' XFSZ; ${command}`
  const { child, exited, members, signalGroup } = start('bash', ['--norc', '-c', script], {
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
      if (own.length === 0) return kill()
      for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
        if (await within(GRACE_MS, exited)) break
        for (const pid of own) signalProcess(pid, signal)
      }
      await gone
    },
    async fillDisk() {
      await limitFileSize(members(), 0)
      return () => limitFileSize(members(), 'unlimited')
    },
  }
}
