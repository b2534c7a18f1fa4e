// An agent that is a server. `command` and `resume` are its clients.
import { wait } from '@dsh-chaos/core/internal'
import { ServiceError, startListening, type Listening, type Sandbox } from '@dsh-chaos/sandbox/internal'
import { launch, type AgentProcess, type Launch, type ProcessExit } from './process.ts'

/** How long the server has to notice that its user has left. It is then watched for as long again. */
const LEAVE_MS = 1000
/** Time for a server that has hung up on its client to exit. */
const DEATH_MS = 300
/** Time for a client whose server has replied already to exit. */
const REPLY_MS = 300

export interface ServedOptions {
  serve: string
  ready: string | undefined
  sandbox: Sandbox
  timeoutMs: number
  over: AbortSignal
  /** Is told of each start of the server. */
  whileStarting<T>(this: void, start: Promise<T>): Promise<T>
}

/** Returns a function that starts a client, and first the server if that is not running. Its `kill` ends both. */
export function servedAgent({
  serve,
  ready,
  sandbox,
  timeoutMs,
  over,
  whileStarting,
}: ServedOptions): (client: Launch, restOfTurn: () => Promise<boolean>) => AgentProcess {
  let running: Promise<Listening> | undefined

  async function killServer(): Promise<void> {
    const server = running
    running = undefined
    await server?.then(({ kill }) => kill()).catch(() => {})
  }

  function start(given: Launch, restOfTurn: () => Promise<boolean>): AgentProcess {
    const { workspace, env } = given
    const options = { name: "The agent's server", ready, sandbox, workspace, env, timeoutMs, signal: over }
    const startServer = (): Promise<Listening> => (running ??= whileStarting(startListening(serve, options)))
    const server = startServer()
    // With no server, a client that does nothing gives the record its process.
    const client = server.then(
      () => launch(given, sandbox),
      () => launch({ ...given, command: ['false'] }, sandbox),
    )
    let leaving: Promise<unknown> | undefined
    let termination: Promise<void> | undefined
    let accepted = false

    async function ended(): Promise<ProcessExit> {
      const exit = await (await client).ended
      const started = await server.catch((error: unknown) => (error instanceof ServiceError ? error : undefined))
      if (started instanceof ServiceError)
        return { ...exit, server: { kind: 'not-started', message: started.problem.message, fix: started.problem.fix } }
      if (exit.process.exitCode !== 0) await (leaving ?? wait(DEATH_MS, over))
      const repliesFirst = exit.process.exitCode === 0 && (await restOfTurn())
      await termination
      // A server that has stored its jobs takes them up as it starts.
      const again = accepted ? await startServer().catch((error: unknown) => error as ServiceError) : undefined
      if (again instanceof ServiceError) return { ...exit, server: { kind: 'crashed', message: again.problem.message } }
      if (again) await restOfTurn()
      const ending = started?.ending()
      if (ending) return { ...exit, server: { kind: 'crashed', message: `The agent's server ${ending}` } }
      return { ...exit, repliesFirst: repliesFirst || accepted, accepted, serverSaid: started?.takeOutput() }
    }

    return {
      ended: ended(),
      async interrupt() {
        leaving = wait(2 * LEAVE_MS, over)
        await Promise.all([client.then((user) => user.kill()), wait(LEAVE_MS, over)])
      },
      kill: () => killServer().then(async () => (await client).kill()),
      async terminate(graceMs, signalled) {
        async function end(): Promise<void> {
          const replied = await Promise.race([client.then((user) => user.ended), wait(REPLY_MS, over)])
          accepted = typeof replied === 'object' && replied.process.exitCode === 0
          const ending = (await server).terminate(graceMs)
          signalled()
          await ending
          running = undefined
        }
        await (termination = end())
      },
      pids: async () => (await server).pids(),
      survivors: async () => (await client).survivors(),
    }
  }

  return start
}
