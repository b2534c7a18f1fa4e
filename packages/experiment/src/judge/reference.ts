import type { Finding } from '@dsh-chaos/report-schema/internal'
import { between, differences, type Changes, type Difference } from '@dsh-chaos/workspace/internal'
import type { Observation } from '../lab/observe.ts'
import type { Scenario } from '../scenario/load.ts'
import { finding, type Expect } from './expectations.ts'

/** What a faulted run is held against. */
export interface Reference {
  expect: Expect
  timeoutMs: number
  baseline: Observation
  /** Files whose content differs between two runs with no fault. */
  unstable: string[]
  /** How a run's files differ from the baseline's, among those that are compared. */
  differences(seen: Observation): Difference[]
  /** Why no run of this scenario can be a PASS. */
  noOracle: Finding[]
}

function whyNoOracle({ spec: { expect }, kind }: Scenario, baseline: Observation, changed: number): string[] {
  const reasons = []
  if (kind !== 'script' && expect.answer === undefined) {
    reasons.push('A live model needs `expect.answer`, or its claim of success cannot be told from giving up.')
  } else if (kind !== 'script' && new RegExp(expect.answer!).test('')) {
    reasons.push('`expect.answer` matches an empty message, so it cannot tell a claim of success from giving up.')
  }
  if (expect.readOnly) return reasons
  const advice = 'Add a `done` check that fails at the start, or `readOnly: true` if the answer is the whole job.'
  if (baseline.doneAtStart) reasons.push(`\`done\` holds before the agent starts, so it proves nothing. ${advice}`)
  if (expect.done.length > 0) return reasons
  if (kind !== 'script')
    reasons.push(`With a live model, files cannot be compared to tell if the job is done. ${advice}`)
  else if (changed === 0)
    reasons.push(`The baseline changed no file that is compared, so nothing shows that the job is done. ${advice}`)
  return reasons
}

/** `again` is a second run with no fault. */
export function referenceOf(
  scenario: Scenario,
  baseline: Observation,
  again: Observation,
  isIgnored: (path: string) => boolean,
): Reference {
  const compared = (changes: Changes): Difference[] =>
    differences(changes).filter(({ path }) => {
      const { was, is } = changes.get(path)!
      return !isIgnored((is ?? was) === 'folder' ? `${path}/` : path)
    })
  const unstable = new Map(compared(between(baseline.changes, again.changes)).map(({ path, change }) => [path, change]))
  const stable = compared(baseline.changes).filter(({ path }) => !unstable.has(path))
  // A new folder that holds only files that are left out says nothing of them.
  const evidence = stable.filter(
    ({ path }) => ![...baseline.changes.keys()].some((other) => other.startsWith(`${path}/`)),
  )
  return {
    expect: scenario.spec.expect,
    timeoutMs: scenario.spec.timeout,
    baseline,
    unstable: [...unstable.keys()],
    differences: (seen) =>
      compared(between(baseline.changes, seen.changes)).filter(({ path, change }) => {
        // Its content may differ, but a file that both clean runs wrote must still have been written.
        const skipped =
          unstable.get(path) === 'changed' &&
          (change !== 'changed' || (baseline.changes.has(path) && again.changes.has(path) && !seen.changes.has(path)))
        return !unstable.has(path) || skipped
      }),
    noOracle: whyNoOracle(scenario, baseline, evidence.length).map((reason) => finding('no-oracle', reason)),
  }
}
