import type { Recorder } from '@dsh-chaos/backend/internal'
import type { Context } from 'cordis'
import { eventsOf } from '../host/conversation.ts'
import { listen } from '../host/services.ts'
import { loadReopener, type Reopener } from '../host/stored-session.ts'
import type { Session } from '../host/types.ts'

const NO_READERS =
  'This DSH release does not let dsh-chaos check that a session can be opened again: it finds no `adoptSessionEvent` in @deepseek-ai/dsh-session.'

/** Records a session, of any agent, that the host could not open again once its turn is over. */
export async function watchStoredSessions(ctx: Context, recorder: Recorder): Promise<void> {
  const host: { reopen?: Reopener } = {}
  /** For each session that is between turns, how many of its events have been checked. */
  const checked = new WeakMap<Session, number>()

  function check(session: Session): void {
    checked.set(session, eventsOf(session).length)
    if (!host.reopen)
      return ctx.emit('tool-chaos/history', { type: 'problem', code: 'evidence-incomplete', message: NO_READERS })
    const reason = host.reopen(session)
    if (reason) recorder.brokenHistory(`there is something that DSH stores but cannot open again (${reason})`)
  }

  listen(ctx, 'session/event', {}, (session, { type }) => {
    if (type === 'turn/start') checked.delete(session)
    if (type === 'turn/end') check(session)
  })
  // A plugin may add an event after the turn.
  listen(ctx, 'session/flush', {}, (session) => {
    if (checked.has(session) && checked.get(session) !== eventsOf(session).length) check(session)
  })
  // After the listeners are in place, so that a turn that ends first is reported and not passed over.
  host.reopen = await loadReopener(ctx)
}
