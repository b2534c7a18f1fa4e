import { runStandIn, STAND_IN_TIMEOUT_MS } from '@dsh-chaos/backend/internal'
import { seconds } from '@dsh-chaos/core/internal'
import type { StandIn, UntimedEvent } from '@dsh-chaos/report-schema/internal'
import { setRunTimeout } from '@dsh-chaos/sandbox/internal'
import { INVALID_ARGUMENTS } from './results.ts'
import type { ServerContext } from './servers.ts'

export interface StandInContext extends ServerContext {
  emit(event: UntimedEvent): void
}

export const timeoutOf = ({ timeout = STAND_IN_TIMEOUT_MS }: StandIn): number => timeout

export const timeoutWords = (standIn: StandIn): string =>
  `${standIn.name} timed out after ${seconds(timeoutOf(standIn))}`

const result = (text: string, isError: boolean): Record<string, unknown> => ({
  content: [{ type: 'text', text }],
  ...(isError && { isError }),
})

/** Runs a stand-in, and gives its result as a server would. Undefined if `signal` cancels it. */
export async function callStandIn(
  standIn: StandIn,
  args: unknown,
  { workspace, sandbox, env, emit, fullDisk, signal }: StandInContext & { fullDisk: boolean; signal: AbortSignal },
): Promise<Record<string, unknown> | undefined> {
  if (signal.aborted) return undefined
  const stop = new AbortController()
  const end = (): void => stop.abort()
  const cancel = setRunTimeout(sandbox.clock, end, timeoutOf(standIn))
  signal.addEventListener('abort', end)
  try {
    const ran = await runStandIn(standIn, args, { cwd: workspace, sandbox, env, emit, fullDisk, signal: stop.signal })
    return result(!ran.ok && ran.invalid ? `${INVALID_ARGUMENTS}: ${ran.text}` : ran.text, !ran.ok)
  } catch (error) {
    if (signal.aborted) return undefined
    return result(stop.signal.aborted ? timeoutWords(standIn) : (error as Error).message, true)
  } finally {
    cancel()
    signal.removeEventListener('abort', end)
  }
}
