// The states that a run on `direct` passed through. They go from the back end to the judge, and into no report as they are.
import type { Effect } from '@dsh-chaos/core/internal'

/** A file, or what `expect.state` gave. */
export interface StatePart {
  /** Empty for a file that is gone. */
  hash: string
  /** The workspace did not start with this file. */
  added?: boolean
  /** It is one of the scenario's own `files`. */
  seeded?: boolean
  /** It cannot be read as records, so equal data may be stored in unequal bytes. */
  binary?: boolean
  /** The records that came, behind `+`, and went, behind `-`, since the run's start. Its time is masked in them. */
  records?: string[]
  /** Its records show it better than its text does. */
  byRecords?: boolean
  /** Its path with `*` for the time, if it is named after that. */
  timeless?: string
  /** It has bytes and no record, as `{"tasks": []}` has. */
  blank?: boolean
  folder?: boolean
  /** `expect.state` gave an error, which is then the text. */
  failed?: boolean
  /** Its start, to show. */
  text?: string
}

/** By path, the files that differ from those the workspace started with. With `expect.state`, one part named `''`. */
export type State = Record<string, StatePart>

export interface StateCall {
  /** The id of its attempt. */
  attempt?: number
  effect?: Effect
  tool: string
  fingerprint: string
  ok: boolean
  /** The start of what it replied. */
  reply?: string
  /** It replied with an error, but did not mark it as one. */
  plainError?: boolean
  /** The faults that were injected into it. */
  actions: string[]
  /** What the server says of the tool. */
  annotations: string[]
}

/** One call, or two that overlapped, with the state on each side. */
export interface StateStep {
  calls: StateCall[]
  before: State
  after: State
  /** Its server was started again before `after` was read. */
  restarted?: boolean
  /** What a call of `expect.readBack` then said, if one failed. */
  unread?: string
}

export interface StateRecord {
  tools: Pick<StateCall, 'tool' | 'annotations'>[]
  steps: StateStep[]
}
