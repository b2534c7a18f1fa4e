// A server may reply at once and do its turn afterwards, as a chat bot must.
import { wait } from '@dsh-chaos/core/internal'
import type { RunClock } from '@dsh-chaos/sandbox/internal'
import type { Journal } from './journal.ts'
import type { Model } from './model.ts'
import type { Provisions } from './provisions.ts'

const POLL_MS = 20
/** A turn that asks its model nothing for so long is over. */
const QUIET_MS = 4000

interface Setting {
  model: Model
  journal: Journal
  clock: RunClock
  known: Pick<Provisions, 'repliesFirst'>
}

/** Call it as a client starts. What it gives waits, once that has ended, until the model has had its last word. */
export function restOfTurn(
  { model, journal, clock, known }: Setting,
  answers = (): number => model.answers,
): () => Promise<boolean> {
  const answered = answers()
  return async () => {
    let active = clock.now()
    const mayGoOn = (): boolean => answers() === answered && (!!known.repliesFirst || !journal.faulted)
    for (
      let requests = model.requests;
      mayGoOn() && clock.now() < active + QUIET_MS && (await wait(POLL_MS, journal.over));
    ) {
      if (model.open > 0 || model.requests > requests) [active, known.repliesFirst] = [clock.now(), true]
      requests = model.requests
    }
    return !!known.repliesFirst
  }
}
