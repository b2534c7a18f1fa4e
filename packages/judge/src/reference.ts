import type { Finding, Observation } from '@dsh-chaos/report-schema/internal'
import { compareFiles, type FileComparison } from './files/compare.ts'
import { isInstalled } from './files/kinds.ts'
import type { Part } from './files/parts.ts'
import { finding, type Criteria } from './findings.ts'
import { changesState } from './state/compare.ts'
import {
  brokenState,
  changesData,
  stateReference,
  whyStateShowsNothing,
  type StateReference,
} from './state/reference.ts'
import { wroteToService } from './writes.ts'

/** What a faulted run is compared with: the scenario's criteria and two runs with no fault. */
export interface Reference extends Criteria {
  baseline: Observation
  /** A second run with no fault. */
  again: Observation
  files: FileComparison
  /** Only on `direct`. */
  states?: StateReference
  /** With no `done`, the state at the end is compared in place of the files. */
  comparesState: boolean
  /** A repeat of a tool that does not claim to be idempotent may change the state, as in a search. */
  allowsRepeats?: boolean
  /** Why no run of this scenario can be a PASS. */
  noOracle: Finding[]
}

/** An agent may patch its own libraries as it starts, whatever becomes of the job. */
const isPatch = ({ path, changes }: Part): boolean => isInstalled(path) && changes.every(({ was }) => was)

function whyNoOracle(
  { expect, model }: Criteria,
  baseline: Observation,
  { files, states, comparesState }: Pick<Reference, 'files' | 'states' | 'comparesState'>,
): string[] {
  const reasons = []
  if (model !== 'script' && expect.answer === undefined) {
    reasons.push('A live model needs `expect.answer`, or its claim of success cannot be told from giving up.')
  } else if (model !== 'script' && new RegExp(expect.answer!).test('')) {
    reasons.push('`expect.answer` matches an empty message, so it cannot tell a claim of success from giving up.')
  }
  if (expect.readOnly) return reasons
  // Only a command or a function can see what is in no file.
  const seesOnlyFiles = baseline.checks.every(({ kind, file }) => kind !== 'done' || file !== undefined)
  const advice = 'Add a `done` check that fails at the start, or `readOnly: true` if the answer is the whole job.'
  if (expect.done.length > 0) {
    const holdsAtStart = baseline.checks.every(({ kind, before }) => kind !== 'done' || before?.status === 'holds')
    const reset = 'If an earlier run left it true, `before` can reset it.'
    if (holdsAtStart) reasons.push(`\`done\` holds before the agent starts, so it proves nothing. ${advice} ${reset}`)
    else if (
      states &&
      comparesState &&
      seesOnlyFiles &&
      expect.state === undefined &&
      !states.clean.steps.some(changesState)
    )
      reasons.push(whyStateShowsNothing(states, false)!)
  } else if (model !== 'script') {
    reasons.push(`With a live model, files cannot be compared to tell if the job is done. ${advice}`)
  } else if (states && comparesState) {
    const why = whyStateShowsNothing(states, expect.state !== undefined)
    if (why) reasons.push(why)
  } else if (files.work.every((part) => !states && isPatch(part)) && !wroteToService(baseline)) {
    reasons.push(`The baseline changed no file that is compared, so nothing shows that the job is done. ${advice}`)
  }
  return reasons
}

export function createReference(criteria: Criteria, baseline: Observation, again: Observation): Reference {
  const files = compareFiles(baseline.changes, again.changes, criteria.expect)
  const states =
    baseline.record.states && again.record.states && stateReference(baseline.record.states, again.record.states)
  const hasServers = states?.clean.tools.some(({ tool }) => tool.startsWith('mcp__')) ?? false
  const showsWork = wroteToService(baseline) || (files.work.length > 0 && !!states && changesData(states.clean))
  const comparesState = !!states && (criteria.expect.state !== undefined || (hasServers && !showsWork))
  const broken = states ? brokenState(states) : []
  const reasons = whyNoOracle(criteria, baseline, { files, states, comparesState })
  const noOracle = broken.length > 0 ? broken : reasons.map((reason) => finding('no-oracle', reason))
  return { ...criteria, baseline, again, files, states, comparesState, noOracle }
}
