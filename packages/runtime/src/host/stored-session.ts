// The host checks a session's events when it opens the session, not when a plugin adds them. This puts a live session
// through the host's own readers, in memory, so that it works on a warm host too, which stores nothing.
import type { Context } from 'cordis'
import { eventsOf } from './conversation.ts'
import { hostPackage } from './services.ts'
import type { Session, SessionEvent } from './types.ts'

interface SessionModule {
  KNOWN_SESSION_EVENT_TYPES: ReadonlySet<string>
  adoptSessionEvent: (event: SessionEvent) => unknown
}

/** The codec of the stored format, in releases that have more than one format. */
interface Catalog {
  encodeCurrentHeader(header: object, inheritedEventCount: number): unknown
  encodeCurrentEvent(event: SessionEvent): unknown
  createRestore(header: unknown, options: object): { decodeRow(row: unknown): void; finish(): unknown }
}

/** Says why the host could not open this session again, if it could not. */
export type Reopener = (session: Session) => string | undefined

const stored = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T

function roundTrip(catalog: Catalog, session: Session, events: readonly SessionEvent[]): void {
  const header = catalog.encodeCurrentHeader(
    { delegationDepth: 0, ...session.header },
    session.inheritedEventCount ?? 0,
  )
  const restore = catalog.createRestore(stored(header), { recovery: 'strict', validation: 'current' })
  for (const event of events) restore.decodeRow(stored(catalog.encodeCurrentEvent(event)))
  restore.finish()
}

/** Undefined if the host does not let us use its readers. */
export async function loadReopener(ctx: Context): Promise<Reopener | undefined> {
  const [{ KNOWN_SESSION_EVENT_TYPES: known, adoptSessionEvent: adopt }, { sessionFormatCatalog }] = await Promise.all([
    hostPackage<SessionModule>(ctx, 'dsh-session'),
    hostPackage<{ sessionFormatCatalog: Catalog }>(ctx, 'dsh-session-format-catalog'),
  ])
  if (!known || !adopt) return undefined

  return (session) => {
    const events = eventsOf(session)
    const unknown = events.find(({ type, ignorable }) => !known.has(type) && ignorable !== true)
    if (unknown) return `it holds an event of the unknown type "${unknown.type}"`
    try {
      for (const event of events) adopt(event)
      if (sessionFormatCatalog) roundTrip(sessionFormatCatalog, session, events)
      return undefined
    } catch (error) {
      return (error as Error).message
    }
  }
}
