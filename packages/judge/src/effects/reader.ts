// Reads any run's changes as effects, in the way that runs with no fault have taught.
import { field, fieldName } from '@dsh-chaos/core/internal'
import type { Change, Clock, Expect, Observation } from '@dsh-chaos/report-schema/internal'
import { isSameBag, without } from './bags.ts'
import { isCache, isScratch, selectParts } from './kinds.ts'
import { learnMask, type Mask, type Sample } from './masks.ts'
import { createNamer } from './names.ts'
import { splitIntoParts, type Effects, type Part } from './parts.ts'
import { isNumber, splitWords, withoutFields } from './records.ts'
import { requestReader } from './requests.ts'
import { readSteps } from './steps.ts'

const VARIES = '(it differs in each run)'

export interface Reader {
  /** A run's effects on its files and the like, by one of its snapshots. */
  stores(seen: Observation, changes: Change[]): Effects
  requests(seen: Observation, lastId?: number): Effects
  /** The parts that `expect.ignore` leaves out of the baseline's. */
  ignored: Part[]
  /** The parts whose content we cannot compare, or not in full. */
  opaque: Effects
}

/** What is learned of one part. */
interface Lesson {
  mask?: Mask
  /** A number in it differs at each start, and moves as far in each run. */
  tracksMoves?: boolean
  /** Runs with no fault leave it unlike, even when masked: in what it gains, or also in whether it changes or loses. */
  noise?: 'added' | 'all'
}

const total = (records: string[]): number =>
  records.reduce(
    (sum, record) => splitWords(record).reduce((own, word) => own + (isNumber(word) ? Number(word) : 0), sum),
    0,
  )
const moved = ({ added, removed }: Part): string =>
  field('moved by', String(Number((total(added) - total(removed)).toFixed(6))))

const cancelled = (part: Part, added: string[], removed: string[]): Part =>
  removed.length === 0
    ? { ...part, added }
    : { ...part, added: without(added, removed), removed: without(removed, added) }

function applyLesson(part: Part, { mask, tracksMoves, noise }: Lesson, clock: Clock): Part {
  const masked = (records: string[]): string[] => (mask ? records.map((record) => mask.apply(record, clock)) : records)
  const gained = part.added.length
  if (noise === 'all')
    return { ...part, added: [], removed: gained === 0 && part.removed.length === part.held ? part.removed : [] }
  if (noise)
    return {
      ...part,
      gained,
      added: gained > 0 ? [VARIES] : [],
      removed: part.unit === 'blob' && gained > 0 ? [] : masked(part.removed),
    }
  const own = cancelled(part, masked(part.added), masked(part.removed))
  return tracksMoves ? { ...own, added: [...own.added, moved(part)] } : own
}

/** One part, as a run has it at its end and at each checkpoint. */
interface Course {
  end?: Part
  states: Part[]
  clock: Clock
}

function learnPart([first, ...others]: [Course, ...Course[]]): Lesson {
  const { unit } = first.states[0] ?? others.flatMap(({ states }) => states)[0]!
  const atEnd = ({ end, clock }: Course): Sample => ({ clock, records: end ? end.added.concat(end.removed) : [] })
  const onTheWay = ({ states, clock }: Course): Sample => ({
    clock,
    records: [...new Set(states.flatMap(({ added, removed }) => added.concat(removed)))],
  })
  const pairs = (sample: (course: Course) => Sample): [Sample, Sample][] =>
    others.map((other) => [sample(first), sample(other)])
  const isSteady = first.states.every(({ added }) => added === first.end?.added)
  const mask = unit === 'blob' ? undefined : learnMask([...pairs(atEnd), ...(isSteady ? [] : pairs(onTheWay))])
  const { end } = first
  const startsVary = !!end && others.some((other) => other.end && !isSameBag(end.removed, other.end.removed))
  const tracksMoves = !!mask && startsVary && others.every((other) => other.end && moved(other.end) === moved(end))
  const [own, ...twins] = [first, ...others].map((run) => run.end && applyLesson(run.end, { mask }, run.clock))
  const agree = (side: 'added' | 'removed'): boolean =>
    twins.every((twin) => isSameBag(own?.[side] ?? [], twin?.[side] ?? []))
  if (agree('added') && agree('removed')) return { mask, tracksMoves }
  const alwaysGains = [own, ...twins].every((part) => part?.added.length)
  return { mask, noise: alwaysGains && (unit === 'blob' || agree('removed')) ? 'added' : 'all' }
}

function everChanged(seen: Observation): Change[] {
  const all = new Map(readSteps(seen).flatMap(({ after }) => after.map((change) => [change.path, change] as const)))
  return [...all.values()].sort((a, b) => (a.path < b.path ? -1 : 1))
}

/** `clean` are the baseline and at least one more run with no fault. */
export function createReader(clean: Observation[], expect: Pick<Expect, 'ignore'>): Reader {
  const namer = createNamer(everChanged(clean[0]!), everChanged(clean.at(-1)!))
  const ignoring = selectParts(expect.ignore)
  const readRequests = requestReader(clean)
  const ignored = new Map<string, Part>()

  function wanted(effects: Effects, isBaseline: boolean): Effects {
    const kept: Effects = new Map()
    for (const part of effects.values()) {
      const { isWhole, hasField } = ignoring(part)
      if (isScratch(part.store) || (part.change?.ignored && isCache(part.store))) continue
      if (isBaseline && (isWhole || hasField)) ignored.set(part.key, part)
      const less = (records: string[]): string[] =>
        records
          .map((record) => withoutFields(record, (one) => hasField!(fieldName(one))))
          .filter((record, at) => record || !records[at])
      if (!isWhole) kept.set(part.key, hasField ? cancelled(part, less(part.added), less(part.removed)) : part)
    }
    return kept
  }

  const rawStores = (seen: Observation, changes: Change[]): Effects =>
    wanted(splitIntoParts(changes, namer(changes)), seen === clean[0])
  const rawRequests = (seen: Observation, lastId?: number): Effects =>
    wanted(readRequests(seen, lastId), seen === clean[0])

  const courses = new Map<string, Course[]>()
  for (const [at, seen] of clean.entries()) {
    const ends = new Map([...rawStores(seen, seen.changes), ...rawRequests(seen)])
    const earlier = new Set(
      readSteps(seen)
        .map(({ after }) => after)
        .filter((after) => after !== seen.changes),
    )
    for (const part of [ends, ...[...earlier].map((after) => rawStores(seen, after))].flatMap((effects) => [
      ...effects.values(),
    ])) {
      if (!courses.has(part.key))
        courses.set(
          part.key,
          clean.map(({ clock }) => ({ states: [], clock })),
        )
      const course = courses.get(part.key)![at]!
      course.end = ends.get(part.key)
      if (course.states.at(-1)?.added !== part.added) course.states.push(part)
    }
  }
  const lessons = new Map([...courses].map(([key, runs]) => [key, learnPart(runs as [Course, ...Course[]])]))

  const known = new WeakMap<string[], Part>()
  function taught(effects: Effects, { clock }: Observation): Effects {
    const parts = [...effects.values()].map((part) => {
      if (!known.has(part.added)) known.set(part.added, applyLesson(part, lessons.get(part.key) ?? {}, clock))
      return known.get(part.added)!
    })
    return new Map(parts.flatMap((part) => (part.added.length + part.removed.length > 0 ? [[part.key, part]] : [])))
  }

  const read = new WeakMap<Change[], Effects>()
  const opaque = [...lessons].flatMap(([key, { noise, mask }]): [string, Part][] => {
    const part = courses.get(key)!.flatMap(({ states }) => states)[0]!
    return noise || mask?.hidesData || part.unit === 'connection' ? [[key, part]] : []
  })
  return {
    stores: (seen, changes) =>
      read.get(changes) ?? read.set(changes, taught(rawStores(seen, changes), seen)).get(changes)!,
    requests: (seen, lastId) => taught(rawRequests(seen, lastId), seen),
    ignored: [...ignored.values()],
    opaque: new Map(opaque),
  }
}
