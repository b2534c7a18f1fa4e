import { count } from '@dsh-chaos/core/internal'
import { noUsage, entryStanding } from '@dsh-chaos/judge/internal'
import type { Entry } from '@dsh-chaos/report-schema/internal'
import { assertInteger } from '../context.ts'
import type { SuiteOptions } from '../types.ts'
import { comparer, type Command } from './earlier.ts'
import { markKnown } from './marks.ts'
import type { Member } from './select.ts'

/** The fields of an entry that was not run. */
type NotRun = Member['listed'] & Pick<Entry, 'verdict' | 'findings' | 'notes' | 'usage' | 'durationMs' | 'bailed'>

/** Follows a suite's results as they come, and decides what is still to be run. */
export interface Tracker {
  /** How many results so far set the exit code. */
  readonly failures: number
  /** Undefined if this member is to be run. */
  notRun(member: Member): NotRun | undefined
  /** The result with its tags and its marks. */
  add<T extends Entry>(member: Member, result: T): T
}

/** It reads the report that `against` names at once, so that a mistake there costs no time. */
export function createTracker(command: Command, { against, bail, signal }: SuiteOptions): Tracker {
  assertInteger('bail', bail, 1)
  const compare = comparer(against, command)
  let failures = 0

  function whyStopped(): string | undefined {
    if (bail !== undefined && failures >= bail) return `--bail stopped the suite after ${count(bail, 'failure')}`
    return signal?.aborted ? 'the command was interrupted' : undefined
  }

  return {
    get failures() {
      return failures
    },
    notRun({ listed }) {
      const skipped = listed.skipped ?? whyStopped()
      if (skipped === undefined) return undefined
      const bailed = listed.skipped === undefined || undefined
      return {
        ...listed,
        verdict: 'INCONCLUSIVE',
        skipped,
        bailed,
        findings: [],
        notes: [],
        usage: noUsage(),
        durationMs: 0,
      }
    },
    add({ listed: { tags, knownFailure, agent } }, result) {
      const entry = compare(markKnown({ ...result, agent: { ...result.agent, ...agent }, tags, knownFailure }))
      if (entryStanding(entry) !== 'PASS') failures++
      return entry
    },
  }
}
