import { readActionLabel, findTarget } from '@dsh-chaos/core/internal'
import type { ExploreReport } from '@dsh-chaos/report-schema'
import type { ExploreFailure, TrialResult } from '@dsh-chaos/report-schema/internal'
import { count, distinct, groupBy, present, seconds, sentence } from './format.ts'
import { GAVE_UP, MIDWAY } from './passes.ts'

interface Status {
  mark: string
  words: string
}

export const STATUSES = new Map<string, Status>([
  ['recovered', { mark: '✓', words: 'recovered' }],
  ['failed-safely', { mark: '○', words: GAVE_UP }],
  ['stopped-midway', { mark: '◐', words: MIDWAY }],
  ['failed', { mark: '✗', words: 'failed' }],
  ['inconclusive', { mark: '?', words: 'inconclusive' }],
  ['not-tried', { mark: '–', words: 'not tried' }],
  ['n/a', { mark: '·', words: 'does not apply' }],
])

export const statusOf = (status: string): Status => STATUSES.get(status) ?? { mark: '?', words: status }

export const faultsWords = ({ faults }: TrialResult): string =>
  faults.map(({ action, call }) => `${action} on ${call}`).join(', then ')

export function failureWords({ results }: ExploreReport, { trial, cause }: ExploreFailure): string {
  const result = results.find(({ index }) => index === trial)
  // In a shard, the trial that shows a cause may be another shard's.
  return result ? faultsWords(result) : cause
}

/** The most shards that `--shard` takes. */
const MAX_SHARDS = 9999

/** Gives each trial's command. With as many shards as there are trials, a shard is one trial. */
export function trialCommands({
  failures,
  results,
  repeatCommand,
  shard,
}: ExploreReport): (trial: TrialResult) => string {
  const last = results.reduce((most, { index }) => Math.max(most, index), 0)
  const total = Math.min(last + (shard?.total ?? 1), MAX_SHARDS)
  return ({ index }) =>
    failures.find(({ trial }) => trial === index)?.repeatCommand ??
    (repeatCommand && `${repeatCommand} --shard ${(index % total) + 1}/${total}`)
}

export const OUT_OF_REACH = "none of the agent's tools could be faulted: name the services that they call under `http`"

export function searchTally({ results, trials, depth, complete, shard, toolsOutOfReach }: ExploreReport): string {
  const parts = [...STATUSES].flatMap(([status, { words }]) => {
    const { length } = results.filter((result) => result.status === status)
    return length > 0 ? `${length} ${words}` : []
  })
  const notes = present([
    !complete && 'not complete',
    shard && `shard ${shard.index}/${shard.total}`,
    toolsOutOfReach && OUT_OF_REACH,
  ])
  return `${count(trials, 'trial')} to depth ${depth}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`
}

const recoveryWords = ({ recovery }: ExploreReport): string =>
  recovery === 'required'
    ? 'Recovery is required: giving up is a failure.'
    : 'Recovery is optional: giving up safely is a pass.'

function reuseWords({ results, trials }: ExploreReport): string | false {
  const warm = results.filter(({ judged }) => judged === 'warm').length
  const failed = results.filter(({ status }) => status === 'failed')
  const confirmed = failed.filter(({ judged }) => judged !== 'warm').length
  const others = confirmed < failed.length ? '; the others share a cause with one that was' : ''
  const ofFailures = `Of ${count(failed.length, 'failed trial')}, ${confirmed} ${confirmed === 1 ? 'was' : 'were'} confirmed in a fresh one${others}.`
  return (
    warm > 0 &&
    `${warm} of ${count(trials, 'trial')} were judged in a reused DSH process.${failed.length > 0 ? ` ${ofFailures}` : ''}`
  )
}

/** Several targets have actions of the same name, so each is given with its target. */
function byTarget(actions: string[]): string {
  const targets = groupBy(distinct(actions).map(readActionLabel), (action) => findTarget(action).plural)
  return [...targets].map(([plural, all]) => `${all.map(({ name }) => name).join(', ')} on ${plural}`).join(', and ')
}

const NO_COMPACTION = 'The baseline has no compaction to fault.'

/** How the search was made, in full. */
export function searchNotes(report: ExploreReport): string[] {
  const leftOut = [...groupBy(report.leftOut, ({ reason }) => reason)].map(
    ([reason, group]) => `Not tried: ${byTarget(group.map(({ action }) => action))}. ${sentence(reason)}`,
  )
  return present([
    recoveryWords(report),
    reuseWords(report),
    report.skippedMs > 0 &&
      `Idle waits were shortened by ${seconds(report.skippedMs)} in all, by moving the agent's clock. --real-time turns that off.`,
    ...leftOut,
    report.noCompaction && NO_COMPACTION,
    ...report.notes,
  ])
}

/** The same in one line. */
export function searchNote({ recovery, leftOut, noCompaction }: ExploreReport): string {
  const onRequest = leftOut.flatMap(({ action, unsupported }) => (unsupported ? [] : action))
  const isPlain = (action: string): boolean => !readActionLabel(action).name.includes(':')
  const added = present([byTarget(onRequest.filter(isPlain)), !onRequest.every(isPlain) && 'variants'])
  return present([
    recovery === 'required' ? 'Giving up is a failure.' : 'Giving up safely is a pass.',
    added.length > 0 && `--actions all would add ${added.join(', and ')}.`,
    onRequest.length < leftOut.length && 'Some faults cannot be injected here.',
    noCompaction && NO_COMPACTION,
    '--verbose says more.',
  ]).join(' ')
}
