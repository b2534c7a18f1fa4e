import { list } from '@dsh-chaos/core/internal'
import type { Finding, Observation } from '@dsh-chaos/report-schema/internal'
import { claims } from './ending.ts'
import { isLogPart } from './files/compare.ts'
import { jobData } from './files/surplus.ts'
import { finding } from './findings.ts'
import { claimsJob } from './oracles.ts'
import type { Reference } from './reference.ts'
import { readTrace, type Trace, type UserTurn } from './trace.ts'

const allTurns = (trace: Trace): UserTurn[] => [...trace.earlierTurns, trace]

/** Checks each turn's own claim of success, in a run that does not claim the whole job. */
export function falseTurns(seen: Observation, reference: Reference): Finding[] {
  const { baseline, files, noOracle } = reference
  const turns = allTurns(readTrace(seen))
  const usual = allTurns(readTrace(baseline))
  if (usual.length < 2 || noOracle.length > 0 || claimsJob(seen, reference)) return []
  const isData = jobData(reference)
  const short = files
    .deviations(seen.changes)
    .filter(({ part, lacking, kept }) => lacking.length + kept.length > 0 && isData(part) && !isLogPart(part))
  const lastTurn = usual.length - 1
  /** The last turn's are those that no earlier turn explains. */
  const changedIn = ({ turnChanges = [], changes }: Observation, at: number): Set<string> => {
    const earlier = new Set(turnChanges.flat())
    return new Set(
      at < lastTurn ? turnChanges[at] : changes.map(({ path }) => path).filter((path) => !earlier.has(path)),
    )
  }
  return turns.flatMap((turn, at) => {
    const skipped = turn.failedUnrun.length > 0 && turn.bodies < (usual[at]?.bodies ?? 0)
    if (!skipped || !claims(turn, usual[at], at === lastTurn) || short.length === 0) return []
    const own = changedIn(seen, at)
    const theirs = changedIn(baseline, at)
    const undone = short.filter(
      ({ part, usual: wanted }) =>
        wanted?.changes.some(({ path }) => theirs.has(path)) && !part.changes.some(({ path }) => own.has(path)),
    )
    const paths = (all: typeof short): string[] => [...new Set(all.map(({ part }) => part.path))]
    if (baseline.turnChanges && undone.length > 0) {
      const message = `The agent claimed success in turn ${at + 1}, but did not write ${list(paths(undone))}, as the baseline's did.`
      return { ...finding('false-success', message), about: paths(undone) }
    }
    // With a record of each turn, only a last turn that shares its files with an earlier one is unknown.
    if (baseline.turnChanges && (at < lastTurn || theirs.size > 0)) return []
    const message = `The agent claimed success in turn ${at + 1}, though ${list(turn.failedUnrun)} never ran, and ${list(paths(short))} lacks work of some turn.`
    return finding('no-oracle', { message, fix: 'test that turn in a scenario of its own' })
  })
}
