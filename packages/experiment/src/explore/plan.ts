import {
  calleeName,
  faultFor,
  findTarget,
  groupBy,
  hasKnownEffect,
  INPUT_REQUIRED,
  isRead,
  takesAction,
  type FaultVariant,
  type Rule,
} from '@dsh-chaos/core/internal'
import type { TracedAttempt } from '@dsh-chaos/judge/internal'
import type { Attempt } from '@dsh-chaos/report-schema/internal'
import { isInSample } from './sample.ts'
import { variantRule, type Selection } from './selection.ts'

export interface PlannedFault {
  variant: FaultVariant
  /** The attempt that it hits, in the run that has the earlier faults. */
  attempt: TracedAttempt
  /** How many matches of its rule come before that attempt. */
  skip: number
}

/** A run that further faults can be added to. */
export interface Parent {
  faults: PlannedFault[]
  attempts: TracedAttempt[]
  /** Of a baseline on `direct`: the ids of the attempts that changed the state. */
  writes?: Set<number>
}

export interface PlannedTrial {
  index: number
  faults: PlannedFault[]
  parent: Parent
}

export const callLabel = (attempt: Attempt): string => `#${attempt.id} ${attempt.purpose ?? calleeName(attempt, '')}`

/** A tool that only claims to read is tested like any other. */
const isSurelyRead = (attempt: TracedAttempt): boolean => hasKnownEffect(attempt) && isRead(attempt)

/** A rule cannot name a tool whose name reads as a glob.  */
function suits({ target, action, onlyOn, purposes = [''], landsLate }: FaultVariant, attempt: TracedAttempt): boolean {
  const { tool, purpose } = attempt
  const isNameable = !findTarget(attempt).aim || /^[^*?]{1,256}$/.test(tool)

  return (
    target === attempt.target &&
    takesAction(attempt, action) &&
    !attempt.unreal?.includes(action) &&
    isNameable &&
    purposes.includes(purpose ?? '') &&
    (onlyOn ?? tool) === tool &&
    !(landsLate && isSurelyRead(attempt))
  )
}

function meets({ requires }: FaultVariant, attempt: TracedAttempt): boolean {
  const { hasResult, callsTools, isBatch } = attempt
  if (requires === 'json' || requires === 'refusable')
    return requires === 'json' ? !!attempt.format : attempt.format === requires
  if (requires === 'commit') return hasResult && !isRead(attempt) && !attempt.effect?.isPending
  if (requires === 'batch') return hasResult && !!isBatch && !isSurelyRead(attempt)
  return requires === 'result' ? hasResult : !requires || callsTools
}

interface Alike {
  alike: TracedAttempt[]
  /** The place of each among those that got as far as their work. */
  reached: Map<TracedAttempt, number>
}

const calleeKey = ({ target, tool, service, purpose }: TracedAttempt): string =>
  JSON.stringify([target, tool, service, purpose])
const grouped = new WeakMap<TracedAttempt[], Map<string, Alike>>()

/** Those that a rule for this one would match too. */
function attemptsLike(attempt: TracedAttempt, attempts: TracedAttempt[]): Alike {
  const isReached = ({ intercepted, target, faults }: TracedAttempt): boolean =>
    !intercepted && faultFor({ target, action: faults[0]?.action ?? '' })?.phase !== 'pre'
  if (!grouped.has(attempts)) {
    const groups = [
      ...groupBy(
        attempts.filter(({ code }) => code !== INPUT_REQUIRED),
        calleeKey,
      ),
    ]
    grouped.set(
      attempts,
      new Map(
        groups.map(([key, alike]) => [
          key,
          { alike, reached: new Map(alike.filter(isReached).map((one, at) => [one, at])) },
        ]),
      ),
    )
  }
  return grouped.get(attempts)!.get(calleeKey(attempt))!
}

/** The fault, unless it could not differ from the parent's run or from another trial's. */
export function planFault(
  variant: FaultVariant,
  attempt: TracedAttempt,
  { attempts, writes }: Parent,
): PlannedFault | undefined {
  if (!suits(variant, attempt) || attempt.code === INPUT_REQUIRED || !isInSample(attempt, attempts)) return undefined
  if (variant.testsTool?.onlyWrites && !writes?.has(attempt.id)) return undefined
  const partner =
    variant.needs === 'overlap' && !variant.testsTool?.sweeps
      ? attempts.find(({ id, target }) => id > attempt.id && target === attempt.target)
      : attempt
  if (variant.testsTool && !(attempt.hasResult && partner?.hasResult)) return undefined
  const { phase } = variant
  const { alike, reached } = attemptsLike(attempt, attempts)
  if (phase === 'pre' || phase === 'post') {
    // These match once per call, before its first attempt or after its last.
    const tries = alike.filter(({ call }) => call === attempt.call)
    if (attempt !== tries.at(phase === 'pre' ? 0 : -1)) return undefined
    return { variant, attempt, skip: [...new Set(alike.map(({ call }) => call))].indexOf(attempt.call) }
  }
  if (attempt.intercepted || !meets(variant, attempt)) return undefined

  return { variant, attempt, skip: attempt.nth ?? reached.get(attempt)! }
}

/** Names a fault by the call that it hits, so that a fault on a retry is the same as one on the first try. */
export type Identify = (fault: PlannedFault) => string

/** Sets of faults that are known to fail. */
export interface KnownFailures {
  record(faults: PlannedFault[], failed: boolean): void
  /** Whether some of these faults, with the last among them, are known to fail. */
  contains(faults: PlannedFault[]): boolean
}

export function knownFailures(identify: Identify): KnownFailures {
  const fails = new Map<string, boolean>()
  const faultsKey = (faults: PlannedFault[]): string => faults.map(identify).join('\n')
  return {
    // Two calls can look alike. If the fault passes on one of them, its name is no proof of failure.
    record: (faults, failed) => void fails.set(faultsKey(faults), failed && fails.get(faultsKey(faults)) !== false),
    contains(faults) {
      const subsets = faults
        .slice(0, -1)
        .reduce<PlannedFault[][]>((sets, fault) => sets.flatMap((set) => [set, [...set, fault]]), [[]])
      return subsets.some((earlier) => fails.get(faultsKey([...earlier, faults.at(-1)!])))
    },
  }
}

/** Only runs with no fault supply states to compare with. A fresh agent costs ten times a warm one, and so would each pair with it. */
const standsAlone = ({ variant }: PlannedFault): boolean =>
  !!variant.testsTool || !!variant.needsFreshAgent || !!variant.isBeside

/** Each way to add one fault to a parent, after its last. */
export function* extend(
  parents: Parent[],
  { variants, applies, whyNot, chosen }: Selection,
  known: KnownFailures,
): Generator<Omit<PlannedTrial, 'index'>> {
  for (const parent of parents) {
    const last = parent.attempts.findLast(({ faults }) => faults.length > 0)?.id ?? 0
    for (const attempt of parent.attempts.filter(({ id }) => id > last)) {
      for (const fault of variants.flatMap(
        (variant) => (applies(variant, attempt) && planFault(variant, attempt, parent)) || [],
      )) {
        const faults = [...parent.faults, fault]
        if (!chosen && faults.length > 1 && faults.some(standsAlone)) continue
        if (!whyNot(fault.variant, attempt) && !known.contains(faults)) yield { faults, parent }
      }
    }
  }
}

/** Later faults are optional: their target may exist only after the first, and may be gone once the bug is fixed. */
export function plannedRules(faults: PlannedFault[]): Rule[] {
  return faults.map(({ variant, attempt, skip }, at) => {
    const { startMs = 0, endMs = 0 } = attempt
    const delay = variant.searchFills === 'delayMs' && { delayMs: Math.max(1, Math.floor((endMs - startMs) / 2)) }
    return variantRule(variant, attempt, { id: `fault-${at + 1}`, afterMatches: skip, optional: at > 0, ...delay })
  })
}
