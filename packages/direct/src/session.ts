// A server's tools, called one at a time for a learner.
import { randomUUID } from 'node:crypto'
import { runEnvironment, type Context, type Runner, type ToolSession, type Trial } from '@dsh-chaos/backend/internal'
import { seconds } from '@dsh-chaos/core/internal'
import { reachableServers, resultCodec, stderrWords } from '@dsh-chaos/mcp-proxy/internal'
import { watchProcesses } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { connect, type Connection } from './connect.ts'

const CALL_TIMEOUT_MS = 10_000
/** A search makes each call hundreds of times. */
const SLOW_MS = 3000
const MAX_DEATHS = 10

export async function openSession(
  scenario: Scenario,
  { signal }: Context,
  trial: Trial,
  { name, onNotice }: Parameters<NonNullable<Runner['openTools']>>[1],
): Promise<ToolSession> {
  const { workspace, sandbox } = trial
  const marker = randomUUID()
  const processes = watchProcesses({ marker, workspace, sandbox })
  trial.defer(() => processes.kill())
  const place = {
    sandbox,
    workspace,
    dir: scenario.dir,
    env: { ...runEnvironment(scenario, workspace), CHAOS_RUN_ID: marker },
  }
  const [server] = await reachableServers(scenario, sandbox)
  const start = (): Promise<Connection> =>
    connect(server!, place, { name, timeoutMs: scenario.spec.timeout, signal, noise: onNotice, problem: onNotice })
  let connection = await start()
  trial.defer(() => connection.close())
  const deaths: string[] = []
  async function restart(): Promise<void> {
    await connection.close()
    connection = await start()
  }
  return {
    workspace,
    server: connection.info,
    restart,
    tools: () => connection.tools,
    async call(tool, args) {
      await connection.relist(!connection.tools.some(({ name }) => name === tool))
      const late = AbortSignal.timeout(CALL_TIMEOUT_MS)
      const began = performance.now()
      const reply = await connection.call(tool, args, AbortSignal.any([signal, late]))
      signal.throwIfAborted()
      if (!reply) {
        const text = late.aborted
          ? `(no reply within ${seconds(CALL_TIMEOUT_MS)})`
          : `(the server died.${stderrWords(connection.process?.stderr())})`
        await restart()
        deaths.push(tool)
        return {
          text,
          failed: true,
          isLast: late.aborted || deaths.filter((one) => one === tool).length >= MAX_DEATHS,
        }
      }
      const codec = resultCodec(tool, undefined)
      const isLast = performance.now() - began > SLOW_MS
      const outcome = codec.toOutcome(reply)
      const text = codec.textOf(outcome)
      await connection.relist(false)
      return { text, failed: !outcome.ok, isLast }
    },
  }
}
