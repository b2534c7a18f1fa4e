import type { Rule } from '@dsh-chaos/core/internal'
import type { RunRecord } from './record.ts'
import type { Mode } from './run-report.ts'

/** What a store is read as. A file that is none of these is a single `blob`. An address has only its connections. */
export type Unit = 'line' | 'value' | 'row' | 'key' | 'mail' | 'entry' | 'commit' | 'blob' | 'connection'

/** The name of the store that `expect.state` reads. */
export const STATE = 'expect.state'

/** A store's records, by section: a table, a list in JSON, a zip's entry, or else ''. */
export type Records = Record<string, string[]>

/** How the records of one section changed. Their order is left out. */
export interface Edit {
  /** How many it held before. */
  held: number
  added: string[]
  removed: string[]
}

/** What is at a path. */
export interface FileState {
  /** Equal for equal kinds and contents. `folder` for a folder. */
  hash: string
  /** Its permission bits. */
  mode?: number
  unit?: Unit
  /** An observation has only the `edits` that follow from these. */
  records?: Records
  bytes?: number
  /** Of a text file. */
  lines?: number
  /** Of a small text file, and only when details were asked for. */
  text?: string
  /** What the reader of `expect.state` said as it failed. */
  failure?: string
  /** The addresses that this reader connected to. */
  reached?: string[]
}

export const isSameState = (one?: FileState, other?: FileState): boolean =>
  one?.hash === other?.hash && (one?.mode ?? other?.mode) === (other?.mode ?? one?.mode)

/** A side is undefined where nothing is there. */
export interface Change {
  path: string
  /** The path of a new file that is named after the time of its run, with `*` for that time. */
  timeless?: string
  was?: FileState
  is?: FileState
  /** By section. */
  edits?: Record<string, Edit>
  /** The workspace's git rules ignore it. */
  ignored?: boolean
}

/** What one run of a check found. */
export interface CheckRun {
  status: 'holds' | 'fails' | 'broken'
  detail?: string
  /** How to mend one that is broken. */
  fix?: string
  /** What it said on stderr of a missing file or the like. */
  warning?: string
  /** The programs in it that failed where their failure is not its answer, such as `curl exited with 7`. */
  failures?: string[]
  /** The file of a `file` check was not there. */
  absent?: boolean
  /** The database's words, if a table of its query was not there. */
  missingTable?: string
  /** The lines that it counted. */
  count?: number
  /** The lines of its query, or of a command whose output it reads. */
  output?: string[]
  /** The services that it names, and the addresses that it connected to past our proxies. */
  reached?: string[]
}

export interface CheckOutcome extends CheckRun {
  kind: 'done' | 'safe'
  name?: string
  command: string
  /** The most lines that it allows. */
  max?: number
  /** The path from the workspace, or the name of the service, if that is all that it looks at. */
  file?: string
  /** Of a `done` check: its run before the agent started. */
  before?: CheckRun
  /** Of a `safe` check: its second run, after the `done` checks. */
  settled?: CheckRun
}

/** Which run to make. */
export interface TrialSpec {
  mode: Mode
  rules: Rule[]
  seed: string
  /** Calls or sessions that would overlap are made one after the other. */
  serial?: 'in order' | 'reversed'
}

/** Everything that is known of one run. It is plain JSON, and the judge reads nothing else of the run. */
export interface Observation {
  trial: TrialSpec
  record: RunRecord
  checks: CheckOutcome[]
  /** How its stores differ from its start, once it has settled. */
  changes: Change[]
  /** The same at each of its `checkpoint` events. */
  snapshots?: Change[][]
  /** The same as its last turn ended, if it was then given time to settle. */
  unsettled?: Change[]
  clock: Clock
  /** The mode of the scenario's run that ended last before this one began. */
  follows?: Mode
  /** If calls overlapped: the same trial with each `serial`, but for one that the baseline shows. */
  orders?: { own?: Observation; other?: Observation }
  /** If two sessions overlapped: for each order of them, two runs in which one follows the other. */
  inTurn?: Observation[][]
}

/** The time that a run took, its set-up included. */
export interface Clock {
  /** In milliseconds since 1970. */
  from: number
  to: number
  /** UTC less the local time. */
  offsetMinutes: number
}
