import type { Problem } from '@dsh-chaos/core/internal'
import type { RunEvent } from './events.ts'

/** How the agent's process ended. How its turn ended is an event. */
export type RunEnd =
  /** By itself. `oddExit` is a sentence on an exit that does not fit the end of its turn. */
  | { kind: 'exited'; oddExit?: string }
  /** It is known to have died before its turn ended, and not by our hand. */
  | { kind: 'crashed'; message: string; atRestart?: boolean }
  /** It could not be started, or is not the agent that was asked for. */
  | { kind: 'not-started'; message: string; fix?: string }
  /** We ended it. `linger`: its turn was over, and its process stayed. */
  | { kind: 'stopped'; why: 'timeout' | 'limit' | 'budget' | 'linger'; message: string }

export interface StreamDigest {
  bytes: number
  sha256: string
  head: string
}

/** The agent's process, for the run's report. No verdict rests on it. */
export interface ProcessRecord {
  command: string[]
  exitCode: number
  signal: string | null
  /** It was ended for lack of time, at its start or in its turn. */
  timedOut: boolean
  stdout: StreamDigest
  stderr: StreamDigest
  profile?: string
  effectivePatch?: string
  parseErrors?: { payload: string; error: string }[]
}

/** What the proxy saw of a service, besides its requests. */
export interface ServiceRecord {
  name: string
  /** The scenario's key that lists it. */
  key: 'http' | 'services'
  /** The origins by which a check would reach it. */
  addresses: string[]
  /** Fixed replies answer in its place. */
  isStandIn: boolean
  /** In a run with no fault: by a write's operation, the files that changed while the service worked on it. */
  wrote: Record<string, string[]>
  /** Why it got no request, if it got none, and what to do about that. */
  whyUnused?: Problem
}

/** What came of one more message, or of the same call again, once the faults were over. */
export interface AskedAgain {
  /** Why it did not work, as a sentence. */
  failure?: string
  /** On `direct`: that call, and the script's last before it, each by its `written` fingerprint. */
  calls?: { tool: string; again: string; last: string }
}

/** All that a back end says of one trial. It is plain JSON. */
export interface RunRecord {
  /** In order. What follows our own stop is left out. */
  events: RunEvent[]
  end: RunEnd
  /** Why the record may be incomplete. There is no PASS unless this is empty. */
  gaps: Problem[]
  /** The names of the processes that outlived the run. */
  leaked: string[]
  /** What to do about a failure that the back end recognises. They are shown if a run with no fault fails. */
  hints?: Problem[]
  again?: AskedAgain
  process?: ProcessRecord
  services?: ServiceRecord[]
}
