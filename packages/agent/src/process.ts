import { randomUUID } from 'node:crypto'
import { wait } from '@dsh-chaos/core/internal'
import type { ProcessRecord } from '@dsh-chaos/report-schema/internal'
import { digest, drained, start, status, terminateAll, watchProcesses, type Sandbox } from '@dsh-chaos/sandbox/internal'
import { SHIM_NAME } from '@dsh-chaos/mcp-proxy/internal'

export const MAX_ANSWER_MIB = 16
const STDERR_TAIL = 4000
/** How long an agent has to act on Stop, before a call of its own counts as ignoring it. */
const STOP_GRACE_MS = 3000

export interface Launch {
  command: string[]
  input: string
  env: NodeJS.ProcessEnv
  workspace: string
}

export interface ProcessExit {
  process: Omit<ProcessRecord, 'timedOut'>
  /** Undefined if it is past the limit. */
  stdout: string | undefined
  /** Its end, or why the program could not be started. */
  stderr: string
  /** Of an agent that is a server: it replies at once, and does the turn afterwards. Its reply is then no answer. */
  repliesFirst?: boolean
  /** Of an agent that is a server: it had accepted the message when it was terminated. */
  accepted?: boolean
  /** Of an agent that is a server: the end of what that has printed meanwhile. */
  serverSaid?: string
  /** Of an agent that is a server: why that did not start, or how it died. */
  server?: { kind: 'not-started' | 'crashed'; message: string; fix?: string }
}

/** One process of the agent, with all that it starts. */
export interface AgentProcess {
  ended: Promise<ProcessExit>
  /** Presses Ctrl-C. It settles once all that heard it have exited, or have had time to. */
  interrupt(): Promise<void>
  kill(): Promise<void>
  /** Sends SIGTERM, and SIGKILL after `graceMs`. `signalled` is called in between. */
  terminate(graceMs: number, signalled: () => void): Promise<void>
  /** The processes that do its work. */
  pids(): Promise<number[]>
  /** The names of its processes that are still there. */
  survivors(): Promise<string[]>
}

export function launch({ command, input, env, workspace }: Launch, sandbox: Sandbox): AgentProcess {
  const marker = randomUUID()
  const processes = watchProcesses({ marker, workspace, sandbox })
  const { child, exited, members, signalGroup } = start(command[0]!, command.slice(1), {
    cwd: workspace,
    sandbox,
    env: { ...env, CHAOS_RUN_ID: marker },
  })
  const stdout = digest(child.stdout)
  const stderr = digest(child.stderr)
  const answer: Buffer[] = []
  let bytes = 0
  let tail = ''
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null
  const fits = (): boolean => bytes <= MAX_ANSWER_MIB * 2 ** 20
  child.stdout.on('data', (chunk: Buffer) => {
    bytes += chunk.length
    if (fits()) answer.push(chunk)
  })
  child.stderr.on('data', (chunk: Buffer) => (tail = (tail + chunk.toString()).slice(-STDERR_TAIL)))
  child.stdin.end(input)

  const ended = exited.then(async ({ exitCode, signal, error }): Promise<ProcessExit> => {
    await drained(child)
    return {
      process: { command, exitCode, signal, stdout: stdout(), stderr: stderr() },
      stdout: fits() ? Buffer.concat(answer).toString() : undefined,
      stderr: error ?? tail,
    }
  })

  async function kill(): Promise<void> {
    await processes.kill(child.pid)
    await exited
  }

  return {
    ended,
    async interrupt() {
      signalGroup('SIGINT')
      const deadline = sandbox.clock.now() + STOP_GRACE_MS
      // A launcher may exit at once, while the program that it started is still closing down.
      while ((isRunning() || members().length > 0) && sandbox.clock.now() < deadline) await wait(20)
    },
    async terminate(graceMs, signalled) {
      // Our shims stand for servers that a deployment would leave running.
      const own = (): number[] => members().filter((pid) => status(pid)?.name !== SHIM_NAME)
      const ending = terminateAll(own, graceMs, sandbox.clock)
      signalled()
      await ending
      await kill()
    },
    kill,
    pids: async () => [...new Set([...members(), ...processes.find(child.pid).map(({ pid }) => pid)])],
    survivors: async () =>
      (await processes.survivors(child.pid)).map(({ name }) => name).filter((name) => name !== SHIM_NAME),
  }
}
