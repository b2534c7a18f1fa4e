// The states that a run on `direct` passed through. They go from the back end to the judge, and into no report as they are.

/** A file, or what `expect.state` gave. */
export interface StatePart {
  /** Empty for a file that is gone. */
  hash: string
  /** The workspace did not start with this file. */
  added?: boolean
  /** Its bytes are not text, so equal data may be stored in unequal ones. */
  binary?: boolean
  /** `expect.state` gave an error, which is then the text. */
  failed?: boolean
  /** Its start, to show. */
  text?: string
}

/** By path, the files that differ from those the workspace started with. With `expect.state`, one part named `''`. */
export type State = Record<string, StatePart>

export interface StateCall {
  tool: string
  fingerprint: string
  ok: boolean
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
}

export interface StateRecord {
  tools: Pick<StateCall, 'tool' | 'annotations'>[]
  steps: StateStep[]
}
