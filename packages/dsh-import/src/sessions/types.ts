export interface Header {
  id: string
  version?: number
  cwd?: string
  /** Of a subagent, and of a session that a person forked. */
  parentSession?: string
  origin?: string
  createdAt?: number
}

export interface RecordedFailure {
  /** The host's error code, or how a command ended: `exit code 3`, `timed out`. */
  code?: string
  /** The start of what the model was told. */
  text: string
}

export interface RecordedCall {
  id: string
  name: string
  /** JSON, unless it arrived damaged. */
  arguments: string
  /** Undefined if the log holds no result. */
  result?: 'ok' | RecordedFailure
}

/** All that followed one message of the person, up to their next. The host may split that into several turns. */
export interface Turn {
  /** The message's text blocks. */
  task: string[]
  replies: { text: string; calls: RecordedCall[] }[]
  /** How it ended, if the log says. */
  ending?: string
}

/** What the session was allowed to do, where the log says. */
export interface Policy {
  sandboxModes: Set<string>
  /** A person allowed a call that needed approval. */
  approved: boolean
  planMode: boolean
  preset?: string
}

export interface RecordedSession {
  header: Header
  turns: Turn[]
  policy: Policy
  /** What was skipped, and why. */
  warnings: string[]
}
