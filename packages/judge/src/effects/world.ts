// What the baseline did: its effects, the call that each belongs to, and which stores are no data of the job.
import { isRead } from '@dsh-chaos/core/internal'
import type { Change, Observation } from '@dsh-chaos/report-schema/internal'
import type { Criteria } from '../findings.ts'
import { readTrace } from '../trace.ts'
import { changesBetween } from './changes.ts'
import { isInstalled, isLog, selectParts } from './kinds.ts'
import { effectsBetween, filterParts, type Effects, type Part } from './parts.ts'
import { createReader, type Reader } from './reader.ts'
import { isJobStep, readSteps, type Step } from './steps.ts'
import { transcriptIndexes, transcriptsIn } from './transcripts.ts'

export interface BaselineStep extends Step {
  /** The run's effects by its end, and its own. */
  state: Effects
  effects: Effects
  /** The stores that changed in it, those that we cannot read too. */
  stores: Set<string>
}

export interface World extends Pick<Reader, 'opaque'> {
  /** All of a run's effects, those that are no data too. */
  everything(seen: Observation): Effects
  /** Its effects on data: at its end, or on the stores of one of its snapshots. */
  read(seen: Observation, snapshot?: Change[]): Effects
  /** The baseline's. */
  end: Effects
  steps: BaselineStep[]
  /** No call changes this part. It is the agent's own, or what a server writes as it starts. */
  isOwn(this: void, part: Part): boolean
  /** It changes during the calls of two tools that only read, so it may be the server's own bookkeeping. */
  isNoisy(this: void, part: Part): boolean
  isStrict(part: Part): boolean
  /** The baseline changed this store, and `expect.ignore` names some of that. */
  isIgnored(this: void, store: string): boolean
  /** Something shows that the baseline did its job. */
  showsWork: boolean
}

export function learnWorld({ expect, task, isDirect }: Criteria, clean: Observation[]): World {
  const baseline = clean[0]!
  const reader = createReader(clean, expect)
  const strict = selectParts(expect.strict)
  const everything = (seen: Observation): Effects =>
    new Map([...reader.stores(seen, seen.changes), ...reader.requests(seen)])
  const isLogPart = ({ store, unit, change }: Part): boolean =>
    isLog(store) && (unit === 'line' || (unit === 'file' && !change?.is?.unit?.match(/row|blob/)))

  const transcripts = new WeakMap<Observation, Set<string>>()
  function isTranscript(seen: Observation, { change, section }: Part): boolean {
    if (!transcripts.has(seen)) transcripts.set(seen, isDirect ? new Set() : transcriptsIn(seen, task))
    return transcripts.get(seen)!.has(`${change?.path}\0${section}`)
  }
  const usualTranscripts = new Set([
    ...[...everything(baseline).values()].flatMap((part) => (isTranscript(baseline, part) ? part.key : [])),
    ...transcriptIndexes(baseline, transcripts.get(baseline) ?? new Set()),
  ])

  let before: Effects = new Map()
  const whole = readSteps(baseline).map((step) => {
    const state = new Map([...reader.stores(baseline, step.after), ...reader.requests(baseline, step.lastId)])
    const effects = effectsBetween(before, state)
    before = state
    return { ...step, state, effects }
  })
  const partsOf = (steps: typeof whole): Part[] =>
    steps.flatMap(({ effects }) => [...effects.values()]).filter(({ key }) => !usualTranscripts.has(key))
  const ofJob = whole.filter(isJobStep)
  const isPlain = (part: Part): boolean => !part.isScaffold && !isLogPart(part)

  // A folder is data where making it is a call's whole work, and a log where the job shows in nothing else.
  const bare = ofJob.filter((step) => !step.calls.some(isRead) && !partsOf([step]).some(isPlain))
  const atStart = new Set(whole[0]!.calls.length > 0 ? [] : [...whole[0]!.effects.values()].map(({ store }) => store))
  const hasData = expect.readOnly || expect.done.length > 0 || [...partsOf(ofJob), ...reader.ignored].some(isPlain)
  const replies = readTrace(baseline)
    .attempts.filter(isRead)
    .map(({ reply }) => reply?.text ?? '')
  const isReturned = ({ added }: Part): boolean =>
    added.slice(0, 20).some((line) => line.length > 3 && replies.some((text) => text.includes(line)))
  const dataKeys = new Set(
    [
      ...partsOf(bare).filter((part) => (isLog(part.store) ? !hasData && !atStart.has(part.store) : !expect.readOnly)),
      ...partsOf(whole).filter((part) => isLogPart(part) && isReturned(part)),
    ].map(({ key }) => key),
  )
  const isData = (part: Part): boolean =>
    strict(part).isWhole ||
    dataKeys.has(part.key) ||
    (!usualTranscripts.has(part.key) &&
      !part.isScaffold &&
      (!isLogPart(part) || baseline.checks.some(({ file }) => file === part.store)))

  const steps = whole.map((step) => ({
    ...step,
    state: filterParts(step.state, isData),
    effects: filterParts(step.effects, isData),
    stores: new Set(changesBetween(step.before, step.after).map(({ path }) => path)),
  }))
  const jobParts = partsOf(steps.filter(isJobStep))
  const jobKeys = new Set(jobParts.map(({ key }) => key))
  const ownKeys = new Set(
    jobParts.length > 0
      ? partsOf(steps).flatMap(({ key, unit }) => (jobKeys.has(key) || unit === 'request' ? [] : key))
      : [],
  )
  // An agent may patch its own libraries as it starts, whatever becomes of the job.
  const isPatch = ({ store, change }: Part): boolean => isInstalled(store) && !!change?.was
  const isOfJob = ({ change }: Part): boolean =>
    steps.some((step) => isJobStep(step) && step.stores.has(change?.path ?? ''))
  const work = [...jobParts, ...(isDirect ? [] : steps.at(-1)!.state.values()), ...reader.ignored.filter(isPlain)]
  const readers = new Map<string, Set<string>>()
  for (const { calls, before, after } of clean.flatMap(readSteps))
    for (const { path } of calls.length === 1 && isRead(calls[0]!) ? changesBetween(before, after) : [])
      readers.set(path, (readers.get(path) ?? new Set<string>()).add(calls[0]!.tool))
  const noisy = [...readers].flatMap(([path, tools]) => (tools.size > 1 ? path : []))
  return {
    everything,
    // With its drafts and its lock.
    isNoisy: ({ store }) => noisy.some((path) => store === path || store.startsWith(`${path}.`)),
    read: (seen, snapshot) =>
      filterParts(
        snapshot ? reader.stores(seen, snapshot) : everything(seen),
        (part) => isData(part) && !isTranscript(seen, part),
      ),
    end: steps.at(-1)!.state,
    steps,
    opaque: filterParts(reader.opaque, isData),
    isStrict: (part) => strict(part).isWhole || !!strict(part).hasField,
    isIgnored: (path) => reader.ignored.some(({ change }) => change?.path === path),
    isOwn: ({ key }) => ownKeys.has(key),
    showsWork:
      work.some((part) => isDirect || !isPatch(part)) ||
      [...reader.opaque.values()].some((part) => isData(part) && isOfJob(part)),
  }
}

/** The files that `readOnly` forbids a run to have changed. With no `world`, it is a run with no fault. */
export function forbiddenWrites(
  seen: Observation,
  criteria: Criteria,
  world = learnWorld(criteria, [seen, seen]),
): string[] {
  const written = [...world.read(seen).values()].filter(({ unit }) => unit !== 'request' && unit !== 'connection')
  return [...new Set(written.map(({ store }) => store))]
}
