import type {} from '@deepseek-ai/cordis'
import type {} from 'cordis'
import type { DecisionEvent } from './decision.ts'
import type { HistoryEvent } from './events.ts'

interface ChaosEvents {
  'tool-chaos/decision'(decision: DecisionEvent): void
  /** @internal What the oracles need. Emitted only when the row's config asks for it. */
  'tool-chaos/history'(event: HistoryEvent): void
  /** @internal Asks for a `crash`, a `stop` or a `terminate` of this session's agent. */
  'tool-chaos/interrupt'(how: string, sessionId: string): void
  /** @internal Settles when the faults that last for a turn have ended. */
  'tool-chaos/end-turn'(): Promise<void>
  /** @internal Turns the rules off, and settles when the launcher has looked at the run. */
  'tool-chaos/pause'(why: 'judge' | 'exit'): Promise<void>
  /** @internal Asks for the user's next message now. True if there is one. */
  'tool-chaos/interject'(): true | undefined
}

declare module 'cordis' {
  interface Events extends ChaosEvents {}
}

// DSH's own copy of Cordis, from which its plugins take their types.
declare module '@deepseek-ai/cordis' {
  interface Events extends ChaosEvents {}
}
