import type { Context } from 'cordis'
import { addedMessage, eventsOf, service, type Message } from 'dsh-tool-chaos/internal'

/**
 * Every message of a session that was opened from the store, as after a crash, with those that compaction has since
 * dropped. Undefined for a session that began in this process.
 */
export function beforeCrash(ctx: Context, sessionId: string): Message[] | undefined {
  const session = service(ctx, 'sessions')?.get(sessionId)
  const events = session ? eventsOf(session) : []
  if (!events.some(({ type }) => type === 'session/end-seed')) return undefined
  return events.flatMap((event) => addedMessage(event) ?? [])
}
