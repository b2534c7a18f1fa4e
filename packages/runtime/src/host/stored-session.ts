// The host checks a session's events when it opens the session, not when a plugin adds them. This puts a live session
// through the host's own readers, in memory, so that it works on a warm host too, which stores nothing.
import type { Context } from 'cordis'
import { service } from './services.ts'
import type { Session, SessionEvent } from './types.ts'

interface SessionModule {
  KNOWN_SESSION_EVENT_TYPES: ReadonlySet<string>
  adoptSessionEvent(event: SessionEvent): unknown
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

/** Undefined if the host does not let us use its readers. The loader gives the host's own copy of each package. */
export async function loadReopener(ctx: Context): Promise<Reopener | undefined> {
  const load = async (name: string): Promise<unknown> => service(ctx, 'loader')?.import(name)
  const [core, formats] = await Promise.allSettled([
    load('@deepseek-ai/dsh-session'),
    load('@deepseek-ai/dsh-session-format-catalog'),
  ])
  const readers = core.status === 'fulfilled' ? (core.value as Partial<SessionModule> | undefined) : undefined
  const { KNOWN_SESSION_EVENT_TYPES: known, adoptSessionEvent: adopt } = readers ?? {}
  if (!known || !adopt) return undefined
  const codecs = formats.status === 'fulfilled' ? (formats.value as { sessionFormatCatalog?: Catalog }) : {}

  return (session) => {
    const events = session.snapshotEvents?.() ?? session.events ?? []
    const unknown = events.find(({ type, ignorable }) => !known.has(type) && ignorable !== true)
    if (unknown) return `it holds an event of the unknown type "${unknown.type}"`
    try {
      for (const event of events) adopt(event)
      if (codecs.sessionFormatCatalog) roundTrip(codecs.sessionFormatCatalog, session, events)
      return undefined
    } catch (error) {
      return (error as Error).message
    }
  }
}
