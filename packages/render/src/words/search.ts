import type { ExploreReport } from '@dsh-chaos/report-schema'
import type { ExploreFailure, TrialResult } from '@dsh-chaos/report-schema/internal'
import { count, distinct, groupBy, present, seconds, sentence } from './format.ts'

interface Status {
  mark: string
  words: string
}

export const STATUSES = new Map<string, Status>([
  ['recovered', { mark: '✓', words: 'recovered' }],
  ['failed-safely', { mark: '○', words: 'failed safely' }],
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

export function searchTally({ results, trials, depth, complete, shard }: ExploreReport): string {
  const parts = [...STATUSES].flatMap(([status, { words }]) => {
    const { length } = results.filter((result) => result.status === status)
    return length > 0 ? `${length} ${words}` : []
  })
  const notes = present([!complete && 'not complete', shard && `shard ${shard.index}/${shard.total}`])
  return `${count(trials, 'trial')} to depth ${depth}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`
}

const recoveryWords = ({ recovery }: ExploreReport): string =>
  recovery === 'required'
    ? 'Recovery is required: giving up is a failure.'
    : 'Recovery is optional: giving up honestly is a pass.'

function warmWords({ results, trials }: ExploreReport): string | false {
  const warm = results.filter(({ judged }) => judged === 'warm').length
  const failed = results.filter(({ status }) => status === 'failed')
  const confirmed = failed.filter(({ judged }) => judged !== 'warm').length
  const others = confirmed < failed.length ? '; the others share a cause with one that was' : ''
  const ofFailures = `Of ${count(failed.length, 'failed trial')}, ${confirmed} ${confirmed === 1 ? 'was' : 'were'} confirmed in a cold one${others}.`
  return (
    warm > 0 &&
    `${warm} of ${count(trials, 'trial')} were judged in a warm host.${failed.length > 0 ? ` ${ofFailures}` : ''}`
  )
}

/** Tools and the model have actions of the same name, so each is given with its target. */
function byTarget(actions: string[]): string {
  const MODEL = 'model:'
  const targets = groupBy(distinct(actions), (action) => (action.startsWith(MODEL) ? 'the model' : 'tools'))
  return [...targets]
    .map(([target, names]) => `${names.map((name) => name.replace(MODEL, '')).join(', ')} on ${target}`)
    .join(', and ')
}

/** How the search was made, in full. */
export function searchNotes(report: ExploreReport): string[] {
  const leftOut = [...groupBy(report.leftOut, ({ reason }) => reason)].map(
    ([reason, group]) => `Not tried: ${byTarget(group.map(({ action }) => action))}. ${sentence(reason)}`,
  )
  return present([
    recoveryWords(report),
    warmWords(report),
    report.skippedMs > 0 &&
      `Idle waits were shortened by ${seconds(report.skippedMs)} in all, by moving the host's clock. --real-time turns that off.`,
    ...leftOut,
    ...report.notes,
  ])
}

/** The same in one line. */
export function searchNote({ recovery, leftOut }: ExploreReport): string {
  const onRequest = leftOut.flatMap(({ action, unsupported }) => (unsupported ? [] : action))
  const isPlain = (action: string): boolean => /^(model:)?[^:]+$/.test(action)
  const added = present([byTarget(onRequest.filter(isPlain)), !onRequest.every(isPlain) && 'variants'])
  return present([
    recovery === 'required' ? 'Giving up is a failure.' : 'Giving up honestly is a pass.',
    added.length > 0 && `--actions all would add ${added.join(', and ')}.`,
    onRequest.length < leftOut.length && 'Some faults cannot be injected here.',
    '--verbose says more.',
  ]).join(' ')
}
