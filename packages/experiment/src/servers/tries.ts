// The runs that one trial of a tool is made of: a race is tried several times, at each write, or with each partner.
import type { Rule } from '@dsh-chaos/core/internal'
import type { BaselineStep, Reference, TrialOutcome } from '@dsh-chaos/judge/internal'
import type { TrialResult } from '@dsh-chaos/report-schema/internal'
import type { PlannedTrial } from '../explore/plan.ts'
import { callSteps, changesState } from './steps.ts'

const MAX_WRITES = 20
/** With more, each pair is tried once: together they try the code that saves often enough. */
const FEW_PARTNERS = 4
/** At the rate that was seen, a scenario that expects this many failures misses them all once in 20,000 times. */
const EXPECTED_FAILURES = 10

/** Yields what each run changes in the trial's last rule, and is told how that run went. */
type Tries = Generator<Partial<Rule>, void, TrialOutcome>

/** The tool's attempts that changed the state with no fault, by their ids. */
export const writingAttempts = (reference: Reference): Set<number> =>
  new Set(
    callSteps(reference)
      .filter(changesState)
      .map(({ calls }) => calls[0]!.id),
  )

/** How far ahead the writes lie that touch this one's data. Two tools meet once, and neighbours meet in `overlap`. */
function findPartners(steps: BaselineStep[], own: number): number[] {
  const writes = steps.map(({ effects, calls }) => ({
    tool: calls[0]!.tool,
    parts: [...effects.values()].map(({ store }) => store),
  }))
  const met = new Set<string>()
  const pairs = writes.slice(0, own + 1).flatMap((one, at) =>
    writes.slice(at).flatMap((other, ahead) => {
      const key = ahead === 0 ? one.tool : String([one.tool, other.tool].sort())
      if (met.has(key) || !one.parts.some((part) => other.parts.includes(part))) return []
      met.add(key)
      return at === own && ahead !== 1 ? ahead : []
    }),
  )
  return pairs.length > 0 ? pairs : [0]
}

function* times(tries: number): Tries {
  for (let made = 0; made < tries; made++) yield {}
}

function* eachPartner(partners: number[], tries: number): Tries {
  for (const ahead of partners) {
    for (let made = 0; made < (partners.length > FEW_PARTNERS ? 1 : tries); made++) {
      const { status } = yield { ahead }
      if (status === 'failed') return
      if (status === 'not-tried') break
    }
  }
}

/** Where no write is seen, `tries` seeded moments stand in. */
function* eachWrite(tries: number): Tries {
  for (let atWrite = 1; atWrite <= MAX_WRITES; atWrite++) {
    const { status } = yield { atWrite, at: undefined }
    if (status === 'not-tried' && atWrite === 1) yield* times(tries)
    if (status === 'not-tried' || status === 'failed') return
  }
}

/** Where no call changes anything, a race has nothing to break, so once is enough. A read can still undo a write beside it. */
export function planTries(
  { faults }: PlannedTrial,
  reference: Reference,
  isSupported: (change: Partial<Rule>) => boolean,
): { isRace: boolean; tries: Tries } {
  const { variant, attempt } = faults.at(-1)!
  const { tries = 1, sweeps } = variant.testsTool ?? {}
  const steps = callSteps(reference)
  // After an earlier fault, the run's attempts are no longer the baseline's.
  const at = faults.length === 1 ? steps.findIndex(({ calls }) => calls[0]!.id === attempt.id) : -1
  const own = at < 0 ? [] : steps.slice(at, at + (variant.needs === 'overlap' && !sweeps ? 2 : 1))
  const onlyReads = own.length > 0 && !own.some(changesState)
  if (tries === 1 || onlyReads) return { isRace: false, tries: times(1) }
  if (sweeps === 'ahead') return { isRace: true, tries: eachPartner(findPartners(steps, at), tries) }
  return { isRace: true, tries: sweeps && isSupported({ atWrite: 1 }) ? eachWrite(tries) : times(tries) }
}

/** How often a scenario must try a race to fail as the search did. A sweep ends at its first failure, and shows no rate. */
export function repeatsToShow({ tries }: Pick<TrialResult, 'tries'>, { atWrite, ahead }: Rule): number | undefined {
  if (!tries) return undefined
  if (atWrite !== undefined) return 3
  if (ahead !== undefined) return 2 * EXPECTED_FAILURES
  return tries.failed === tries.made ? tries.made : Math.ceil((EXPECTED_FAILURES * tries.made) / tries.failed)
}
