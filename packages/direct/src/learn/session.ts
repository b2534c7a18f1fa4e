import { differingParts, looksLikeData } from '@dsh-chaos/judge/internal'
import { resultCodec, stderrWords } from '@dsh-chaos/mcp-proxy/internal'
import type { State } from '@dsh-chaos/report-schema/internal'
import { seconds } from '@dsh-chaos/core/internal'
import { looksLikeError } from '../plain-errors.ts'
import type { World } from '../world.ts'
import type { Session } from './learn.ts'

const CALL_TIMEOUT_MS = 10_000
/** A search makes each call hundreds of times. */
const SLOW_MS = 3000
const MAX_DEATHS = 10

const changesData = (before: State, after: State): boolean =>
  differingParts(before, after).some((path) =>
    [before[path], after[path]].some((part) => part && looksLikeData(path, part)),
  )

export async function openSession({ connect, readState, workspace, signal }: World): Promise<Session> {
  let connection = await connect()
  const deaths: string[] = []
  let state = await readState()
  async function restart(): Promise<void> {
    await connection.close()
    connection = await connect()
    state = await readState()
  }
  return {
    workspace,
    restart,
    tools: () => connection.tools,
    async call(tool, args) {
      await connection.relist(!connection.tools.some(({ name }) => name === tool))
      const [late, began] = [AbortSignal.timeout(CALL_TIMEOUT_MS), performance.now()]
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
          changed: false,
          isLast: late.aborted || deaths.filter((one) => one === tool).length >= MAX_DEATHS,
        }
      }
      const [codec, before, isLast] = [resultCodec(tool, undefined), state, performance.now() - began > SLOW_MS]
      const outcome = codec.toOutcome(reply)
      const text = codec.textOf(outcome)
      await connection.relist(false)
      state = await readState()
      return { text, failed: !outcome.ok || looksLikeError(text), changed: changesData(before, state), isLast }
    },
  }
}
