// Rows 3, 4, 6 and 7: what became of a job that the run did not do in full.
import { groupBy } from '@dsh-chaos/core/internal'
import { inBoth, without } from './bags.ts'
import {
  compare,
  effectsBetween,
  EMPTY_FILE,
  filterParts,
  sizeOf,
  type Deviation,
  type Effects,
  type Part,
} from './parts.ts'
import { movedBy, pairUp } from './records.ts'
import type { BaselineStep, World } from './world.ts'

const NOTHING: Effects = new Map()

/** Neither the agent's own, nor a file that was opened for the job's content and never got it. */
export const isWork = (part: Part, world: World): boolean =>
  !world.isOwn(part) && !(part.added[0] === EMPTY_FILE && part.unit === 'file' && world.end.has(`${part.store}\0`))

/** The records that the baseline had at some time, and not at its end. */
const passing = ({ key }: Part, { steps }: World): string[] =>
  steps.flatMap(({ effects }) => effects.get(key)?.removed ?? [])

/** It has only records that the baseline had on its way, and has lost none that the baseline kept. */
export const isOnlyBehind = ({ part, extra, gone }: Deviation, world: World): boolean =>
  gone.length === 0 && (extra.length === 0 || without(extra, passing(part, world)).length === 0)

/** Where some of these effects, of those that last until `target`, are missing; and whether that proves them all missing. */
export function findMissing(
  effects: Effects,
  run: Effects,
  target: Effects,
  world: World,
): { gaps: Deviation[]; isAll: boolean } {
  const own = (all: Effects): Effects => filterParts(all, ({ key }) => effects.has(key))
  const deviations = new Map(compare(own(run), own(target)).map((one) => [one.part.key, one]))
  const lasting = [...effects.values()].flatMap((part) => {
    const gap = deviations.get(part.key)
    const added = inBoth(part.added, target.get(part.key)?.added ?? [])
    const removed = inBoth(part.removed, target.get(part.key)?.removed ?? [])
    const missing = inBoth(added, gap?.lacking ?? []).length + inBoth(removed, gap?.kept ?? []).length
    // A later turn may have written over them.
    const isReplaced = target !== world.end && !!gap?.extra.length && inBoth(added, passing(part, world)).length > 0
    return added.length + removed.length > 0
      ? { gap: missing > 0 && !isReplaced && gap, isGone: missing === added.length + removed.length }
      : []
  })
  const gaps = lasting.flatMap(({ gap }) => gap || [])
  const isProof = gaps.some(({ part }) => !part.isDoubtful && part.unit !== 'connection')
  return { gaps, isAll: isProof && lasting.every(({ gap, isGone }) => gap && isGone) }
}

const isWithin = (some: Effects, all: Effects): boolean =>
  compare(some, all).every(({ extra, gone }) => extra.length + gone.length === 0)
const countRemoved = (parts: Iterable<Part>): number => [...parts].reduce((sum, { removed }) => sum + removed.length, 0)

/** A count of tries goes up before the work is done. */
const onlyCounts = ({ added, removed }: Part): boolean =>
  pairUp(removed, added).filter((pair) => movedBy(pair) === 1).length === removed.length

/** The stores in which some of one call's changes to existing records were made, and others not. */
export function tornStores(run: Effects, { steps }: World): string[] {
  const isData = ({ unit }: Part): boolean => unit !== 'file' && unit !== 'commit'
  return steps.flatMap(({ calls, effects }, at) =>
    [...groupBy([...effects.values()].filter(isData), ({ store }) => store)].flatMap(([store, parts]) => {
      if (calls.length !== 1 || countRemoved(parts) < 2) return []
      const own = (state = NOTHING): Effects => filterParts(state, (part) => part.store === store && isData(part))
      const made = effectsBetween(own(steps[at - 1]?.state), own(run))
      const isPart = countRemoved(made.values()) < countRemoved(parts) && isWithin(made, effects)
      return isPart && ![...made.values()].every(onlyCounts) ? store : []
    }),
  )
}

/**
 * How a run that gave up differs from the nearest state that it may be in: one that the baseline passed through, with
 * the `claimed` steps, and any of the baseline's later additions. It is empty if the run is in one.
 */
export function offCourse(run: Effects, claimed: BaselineStep[], world: World): Deviation[] {
  const { steps, end } = world
  const work = (effects: Effects): Effects => filterParts(effects, (part) => isWork(part, world))
  function against(state: Effects, at: number): Deviation[] {
    let rest = work(run)
    for (const { effects } of claimed.filter((step) => steps.indexOf(step) >= at))
      if (isWithin(work(effects), effectsBetween(state, rest))) rest = effectsBetween(work(effects), rest)
    const toCome = effectsBetween(state, end)
    return compare(rest, state).filter((deviation) => {
      const { part, extra } = deviation
      const { added = [], removed = [] } = toCome.get(part.key) ?? {}
      return (
        sizeOf(deviation) > extra.length ||
        without(extra, added).length > 0 ||
        extra.length > added.length - removed.length
      )
    })
  }
  const distance = (deviations: Deviation[]): number => deviations.reduce((sum, one) => sum + sizeOf(one), 0)
  let nearest = against(NOTHING, 0)
  // A call that finishes its changes after the turn has no state between it and the next.
  const isStillAtWork = steps.some(({ isLate, effects }) => isLate && countRemoved(work(effects).values()) > 0)
  for (const [at, { state, effects }] of steps.entries()) {
    const isAtRest = !isStillAtWork || state === end || countRemoved(work(state).values()) === 0
    const next = nearest.length > 0 && effects.size > 0 && isAtRest ? against(work(state), at + 1) : nearest
    if (distance(next) <= distance(nearest)) nearest = next
  }
  const own = compare(filterParts(run, world.isOwn), filterParts(end, world.isOwn))
  return [...nearest, ...own.filter((deviation) => !isOnlyBehind(deviation, world))]
}
