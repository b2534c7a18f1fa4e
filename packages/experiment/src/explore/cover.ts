// A trial is not run where the results of others, its leaders, show that it cannot go differently.
import { groupBy, isModel, isShell, isTool, list, stringify } from '@dsh-chaos/core/internal'
import { readTrace, type Reference, type TracedAttempt } from '@dsh-chaos/judge/internal'
import { callsIn, isPass } from '@dsh-chaos/report-schema/internal'
import { callLabel, type PlannedFault, type PlannedTrial } from './plan.ts'
import type { LoggedTrial } from './trial-log.ts'

export interface Cover {
  leaders: PlannedTrial[]
  /** Given their rows: why the trial need not be run, if it need not. `hangs`: it counts as a failure for deeper trials. */
  judge(rows: LoggedTrial[]): { reason: string; hangs?: boolean } | undefined
}

const ENDS = 'which are the first and the last of the calls like this one.'

const lastFault = ({ faults }: PlannedTrial): PlannedFault => faults.at(-1)!
const earlierFaults = ({ parent }: PlannedTrial): unknown =>
  parent.faults.map(({ variant, attempt }) => [variant.name, attempt.id])
const where = (rows: LoggedTrial[]): string => list(rows.map(({ trial }) => callLabel(lastFault(trial).attempt)))

/** A stall that has hung the agent is not waited out again on the same tool, request or model. */
export function stallCovers(plan: PlannedTrial[]): [PlannedTrial, Cover][] {
  const groups = groupBy(
    plan.filter((trial) => lastFault(trial).variant.stalls),
    (trial) => {
      const {
        variant,
        attempt: { target, service, tool, route, purpose, agent },
      } = lastFault(trial)
      return stringify([earlierFaults(trial), variant.name, target, service, tool, route, purpose, agent])
    },
  )
  const judge: Cover['judge'] = (rows) =>
    rows[0]!.hungInStall
      ? {
          reason: `The same fault already hangs the agent at ${where(rows)}, so it was not waited for again.`,
          hangs: true,
        }
      : undefined
  return [...groups.values()].flatMap(([first, ...rest]) =>
    rest.map((trial): [PlannedTrial, Cover] => [trial, { leaders: [first!], judge }]),
  )
}

/** Gives a key that is equal for the baseline's calls which the same code handles in the same way, or undefined for one that stands alone. */
function likeness({ world, script, baseline }: Reference): (attempt: TracedAttempt) => string | undefined {
  const steps = new Map(world.steps.flatMap((step) => step.calls.map(({ id }) => [id, step])))
  const handling = groupBy(callsIn(script), ({ call }) => call)
  const isHandledAlike = new Map(
    [...handling].map(([tool, calls]) => [
      tool,
      new Set(calls.map((call) => stringify('onError' in call ? call.onError : null))).size === 1,
    ]),
  )
  const attempts = new Map(readTrace(baseline).attempts.map((attempt) => [attempt.id, attempt]))
  return function keyOf(attempt): string | undefined {
    const { id, tool, service, route, purpose, agent, asker, parent } = attempt
    if (isModel(attempt)) return purpose ? undefined : stringify([route, agent, asker])
    const caller = attempts.get(parent!)
    if (!isTool(attempt))
      return caller && isTool(caller) && keyOf(caller)
        ? stringify([keyOf(caller), service, tool, attempt.status])
        : undefined
    const step = steps.get(id)
    if (!step || step.calls.length > 1 || isShell(tool) || !isHandledAlike.get(tool)) return undefined
    return stringify([
      tool,
      agent,
      attempt.outcome,
      [...step.effects.values()].map(({ key, held, added, removed }) => [
        key,
        held > 0,
        added.length > 0,
        removed.length > 0,
      ]),
    ])
  }
}

/**
 * Of calls that are alike, the first and the last lead: one has no work behind it, and the other has all. If a fault
 * passes on both and repeats no work, or reaches one bug on both, it is not tried between them. An agent that gives up leaves another state at each
 * call, so where a check may see that, each call still gets one fault that it gives up on.
 */
export function repeatCovers(
  plan: PlannedTrial[],
  reference: Reference,
  skipsKnownBugs: boolean,
): [PlannedTrial, Cover][] {
  const { expect, baseline } = reference
  const keyOf = likeness(reference)
  const turnStarts = baseline.record.events.flatMap((event, at, all) =>
    event.type === 'user-message' ? (all.slice(at).find((one) => one.type === 'attempt')?.id ?? []) : [],
  )
  const seesEachState = expect.safe.length > 0 || expect.atomic
  const hasChecks = seesEachState || expect.done.length + expect.once.length > 0
  const groups = groupBy(
    plan.filter((trial) => trial.faults.length === 1 && !lastFault(trial).variant.stalls),
    (trial) => {
      const { variant, attempt } = lastFault(trial)
      const key = variant.isOfAgent && !variant.testsTool && isTool(attempt) ? 'any tool' : keyOf(attempt)
      // Two calls that overlap are alike only if both are.
      const partner =
        variant.testsTool && variant.needs === 'overlap' && !variant.testsTool.sweeps
          ? trial.parent.attempts.find((one) => one.id > attempt.id && isTool(one))
          : undefined
      const turn = turnStarts.filter((id) => id <= attempt.id).length
      return key
        ? stringify([variant.target, variant.name, turn, key, partner && (keyOf(partner) ?? partner.id)])
        : trial
    },
  )
  /** By call, the leaders of the faults on it that have been planned so far. */
  const before = new Map<TracedAttempt, PlannedTrial[]>()
  return [...groups.values()].flatMap((group) => {
    const ends = [group[0]!, group.at(-1)!]
    return group.slice(1, -1).map((trial): [PlannedTrial, Cover] => {
      const { variant, attempt } = lastFault(trial)
      const others = seesEachState ? (before.get(attempt) ?? []) : []
      before.set(attempt, [...others, ...ends])
      const mayRepeat = !!variant.testsTool && !hasChecks
      const isClean = ({ result, repeatsWork }: LoggedTrial): boolean =>
        isPass(result.status) && (mayRepeat || !repeatsWork)
      const gaveUp = (rows: LoggedTrial[]): boolean => rows.some(({ result }) => result.status !== 'recovered')
      const judge: Cover['judge'] = (rows) => {
        const own = rows.slice(0, 2)
        if (own.every(({ result }) => result.status === 'not-tried' && result.attempts.length > 0))
          return { reason: `The same fault changes nothing on ${where(own)}, ${ENDS}` }
        const [bug, other] = own.map(({ result }) => result.cause)
        if (bug && bug === other && skipsKnownBugs)
          return { reason: `The same fault already reaches one bug on ${where(own)}, ${ENDS}` }
        if (
          !own.every(isClean) ||
          (seesEachState &&
            gaveUp(own) &&
            !rows.slice(2).some(({ result }) => isPass(result.status) && result.status !== 'recovered'))
        )
          return undefined
        return {
          reason: `The same fault passes on ${where(own)}, ${ENDS}`,
        }
      }
      return [trial, { leaders: [...ends, ...others], judge }]
    })
  })
}

/** An outage is the same as one error to an agent that makes no further call to that model or service. */
export function outageCovers(plan: PlannedTrial[]): [PlannedTrial, Cover][] {
  const keyOf = (trial: PlannedTrial): string => stringify([earlierFaults(trial), lastFault(trial).attempt.id])
  const errors = new Map(
    plan.flatMap((trial) => (lastFault(trial).variant.name === 'error' ? [[keyOf(trial), trial]] : [])),
  )
  const judge: Cover['judge'] = ([row]) =>
    row!.result.status !== 'not-tried' && !row!.callsAgain
      ? { reason: 'After one error there, it is not called again, so an outage would be the same.' }
      : undefined
  return plan.flatMap((trial): [PlannedTrial, Cover][] => {
    const { variant } = lastFault(trial)
    // On a connection, an outage resets it, and `error` does not.
    const leader = variant.searchFills === 'outageMs' && !variant.searchWith?.how ? errors.get(keyOf(trial)) : undefined
    return leader ? [[trial, { leaders: [leader], judge }]] : []
  })
}
