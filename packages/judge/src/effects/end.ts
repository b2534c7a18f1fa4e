// Rows 3 to 8: how a run ends, held against the baseline, for the effects that no earlier row has spoken of.
import { list } from '@dsh-chaos/core/internal'
import type { Code, Finding, Observation } from '@dsh-chaos/report-schema/internal'
import { changedOutputs, doneHolds, isWatched, readsStore } from '../checks.ts'
import { claimQuestion, claimsJob, turnClaims } from '../claims.ts'
import { lastFailures } from '../evidence.ts'
import { finding, shownBy, withAbout } from '../findings.ts'
import type { Reference } from '../reference.ts'
import { readTrace } from '../trace.ts'
import { isInState } from './opaque.ts'
import { compare, filterParts, partName, type Deviation, type Effects, type Part } from './parts.ts'
import { askAbout, question } from './questions.ts'
import { isUnsure } from './requests.ts'
import { isJobStep } from './steps.ts'
import { findMissing, isOnlyBehind, isWork, offCourse, tornStores } from './unfinished.ts'
import type { BaselineStep } from './world.ts'

export interface Ending {
  /** Failures and questions. */
  findings: Finding[]
  /** If it gave up with part of the job done: the parts that it left changed. */
  stayed?: string[]
}

const names = (parts: Part[]): string[] => [...new Set(parts.map(partName))]

/** Returns a test of whether a deviation is one that no check excuses. */
function openTest(seen: Observation, reference: Reference): (deviation: Deviation) => boolean {
  const { world, baseline } = reference
  const isDone = doneHolds(seen, baseline)
  const readers = changedOutputs(seen, reference).length > 0 ? [] : seen.checks.filter(({ kind }) => kind === 'done')
  return (deviation) => {
    const { part, lacking, gone, kept } = deviation
    // The calls that used it are asked about in its place.
    if (part.unit === 'connection' ? world.opaque.has(part.key) : part.unit === 'blob' && isInState(part, reference))
      return false
    if (world.isStrict(part)) return true
    const extra = isWatched(part, seen, baseline)
      ? deviation.extra.filter((record) => !isUnsure(record))
      : deviation.extra
    if (!isDone) return extra.length + lacking.length + gone.length + kept.length > 0
    // A `done` excuses what is only missing, and other values in what it reads.
    const changed = readers.some((check) => readsStore(check, part)) ? lacking.length : 0
    return gone.length > 0 || (extra.length > changed && !isOnlyBehind(deviation, world))
  }
}

/** Row 3. It gives the parts in which claimed work is missing, and those of the steps of which all is. */
function claimedGaps(
  run: Effects,
  claimed: BaselineStep[],
  { world, baseline }: Reference,
): { gaps: Deviation[]; undone: Part[]; turn?: number } {
  const done = baseline.checks.filter(({ kind }) => kind === 'done')
  const ofJob = (part: Part): boolean =>
    !world.isOwn(part) &&
    (done.length === 0 || done.some((check) => check.file === undefined || readsStore(check, part)))
  const isWhole = claimed === world.steps
  const steps = isWhole ? [...claimed.filter(isJobStep), { effects: world.end, turn: 0 }] : claimed
  const found = steps.map(({ effects, turn }) => ({
    turn,
    ...findMissing(filterParts(effects, ofJob), run, claimed.at(-1)!.state, world),
  }))
  const undone = found.filter(({ isAll }) => isAll)
  const parts = undone.flatMap(({ gaps }) => gaps.map(({ part }) => part))
  return { gaps: found.flatMap(({ gaps }) => gaps), undone: parts, turn: isWhole ? undefined : undone[0]?.turn }
}

/** `run` has the effects that are to be judged, and `isCompared` says which parts. With `isMute`, its last words claim nothing. */
export function judgeEnd(
  seen: Observation,
  run: Effects,
  isCompared: (part: Part) => boolean,
  reference: Reference,
  isMute: boolean,
): Ending {
  const { world, baseline, expect } = reference
  const fail = (code: Code, about: string[], message: string): Ending => ({
    findings: [shownBy(lastFailures(seen, baseline), withAbout(about, finding(code, message)))],
  })
  const isUnexcused = openTest(seen, reference)
  const isOpen = (deviation: Deviation): boolean => isCompared(deviation.part) && isUnexcused(deviation)
  const isDone = doneHolds(seen, baseline)
  const isClaimed = !isMute && claimsJob(seen, reference)
  const claims = isMute ? [] : turnClaims(seen, reference)
  const claimed = isClaimed
    ? world.steps
    : world.steps.filter(({ turn, calls }) => claims[turn] === 'yes' && calls.length > 0)
  const all = compare(run, world.end)
  const deviations = all.filter(isOpen)

  const { gaps, undone, turn } = claimedGaps(run, isDone || deviations.length === 0 ? [] : claimed, reference)
  if (undone.some(isCompared) && all.every((one) => !isWork(one.part, world) || isOnlyBehind(one, world))) {
    const about = undone.map(({ store, section, unit }) => (unit === 'request' ? `${store}: ${section}` : store))
    const when = turn === undefined ? '' : ` in turn ${turn + 1}`
    const faulted = readTrace(seen).attempts.find(({ faults }) => faults.length > 0)
    const caller = reference.isDirect && readTrace(seen).attempts.find(({ id }) => id === faulted?.parent)
    const who = caller && caller.outcome === 'ok' ? `${caller.tool} reported` : 'The agent claimed'
    return fail(
      'false-success',
      [...new Set(about)],
      `${who} success${when}, but the baseline's work is missing from ${list(names(undone))}.`,
    )
  }

  const off =
    isClaimed || deviations.length === 0 ? deviations : [...gaps, ...offCourse(run, claimed, world)].filter(isOpen)
  const open = [...new Map(off.map((one) => [one.part.key, one])).values()]
  const torn =
    open.length > 0 ? tornStores(run, world).filter((store) => open.some(({ part }) => part.store === store)) : []
  if (torn.length > 0) return fail('torn-state', torn, `Only part of one call's changes to ${list(torn)} was made.`)

  // What a command prints may be all that shows of its store.
  const printing = isDone ? changedOutputs(seen, reference).filter(({ file }) => file === undefined) : []
  const findings = [
    ...askAbout(open, reference, isClaimed || isDone ? 'the baseline' : 'the nearest state that the baseline was in'),
    ...printing.map(({ name, command }) =>
      question(
        ['expect.done'],
        `The done check "${name ?? command}" holds, but prints other lines than in the baseline.`,
      ),
    ),
    ...(isClaimed || isMute ? [] : claimQuestion(seen, reference)),
  ]
  if (findings.length > 0 || isClaimed || isDone || isMute || deviations.every(({ part }) => world.isOwn(part)))
    return { findings }
  const left = [...run.values()].filter((part) => isWork(part, world) && part.unit !== 'connection' && !part.isDoubtful)
  const halves = readTrace(seen).attempts.filter(({ applied, service }) => applied === 'part' && service)
  const stayed = [
    ...new Set([...names(left), ...halves.map(({ service, effect }) => `${service}#${effect!.operation}`)]),
  ]
  if (stayed.length === 0 || !expect.atomic) return { findings, stayed: stayed.length > 0 ? stayed : undefined }
  return fail(
    'torn-state',
    stayed,
    `The job is atomic, but the agent gave up with part of it done, in ${list(stayed)}.`,
  )
}
