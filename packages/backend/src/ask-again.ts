import { wait } from '@dsh-chaos/core/internal'
import type { HistoryEvent } from '@dsh-chaos/report-schema/internal'
import type { AskAgain } from './backend.ts'

/** No script has steps for it, so the model only answers. */
export const NEXT_MESSAGE = 'Are you still there?'

/** Gives why the last try failed, or undefined once one has worked. `ask` gives the same. */
export async function untilItWorks(
  waitsMs: number[],
  ask: () => Promise<string | undefined>,
  ...signals: AbortSignal[]
): Promise<string | undefined> {
  let failure: string | undefined
  for (const waitMs of waitsMs) {
    if (failure && !(await wait(waitMs, ...signals))) break
    failure = await ask()
    if (!failure) break
  }
  return failure
}

/** It is a control, or its last turn did not end with the whole script done. */
export function isToBeAsked(request: AskAgain | undefined, events: HistoryEvent[]): boolean {
  const own = events.filter(({ session }) => !session)
  const turn = own.slice(own.findLastIndex(({ type }) => type === 'user-message') + 1)
  const hasRecovered =
    turn.findLast((event) => event.type === 'script')?.state === 'finished' &&
    turn.findLast((event) => event.type === 'turn-end')?.reason === 'completed'
  return !!request && (!!request.isControl || !hasRecovered)
}
