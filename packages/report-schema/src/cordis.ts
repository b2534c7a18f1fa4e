import type {} from 'cordis'
import type { DecisionEvent } from './decision.ts'
import type { HistoryEvent } from './events.ts'

declare module 'cordis' {
  interface Events {
    'tool-chaos/decision'(decision: DecisionEvent): void
    /** @internal What the oracles need. Emitted only when the row's config asks for it. */
    'tool-chaos/history'(event: HistoryEvent): void
  }
}
