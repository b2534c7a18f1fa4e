import { readActionLabel, findTarget } from '@dsh-chaos/core/internal'
import type { ExploreReport } from '@dsh-chaos/report-schema'
import type { ExploreFailure, TrialResult } from '@dsh-chaos/report-schema/internal'
import { atMost, count, distinct, groupBy, present, seconds, sentence } from './format.ts'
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
  faults
    .map(
      ({ action, call, with: other }) =>
        `${action} on ${call}${other ? ` and ${other === call ? 'itself' : other}` : ''}`,
    )
    .join(', then ')

/** The trials that reach this bug, with the one that shows it first. */
export const trialsOfBug = ({ results }: ExploreReport, { trial, cause }: ExploreFailure): TrialResult[] =>
  results
    .filter((result) => result.cause === cause)
    .sort((a, b) => Number(b.index === trial) - Number(a.index === trial))

const MAX_WAYS = 6

export function reachedWords(search: ExploreReport, failure: ExploreFailure): string {
  const trials = trialsOfBug(search, failure)
  return `Reached by ${count(trials.length, 'trial')}: ${atMost(trials.map(faultsWords), MAX_WAYS, 'trial').join('; ')}.`
}

/** As in `1 bug, reached by 5 of 32 trials`. False if it has neither a bug nor a question. */
export function bugTally({ failures, findings, results }: ExploreReport): string | false {
  const failed = results.filter(({ status }) => status === 'failed').length
  const made = results.filter(({ status }) => status !== 'not-tried').length
  const questions = findings.filter(({ question }) => question).length
  const parts = present([
    failures.length > 0 && `${count(failures.length, 'bug')}, reached by ${failed} of ${count(made, 'trial')}`,
    questions > 0 && count(questions, 'question'),
  ])
  return parts.length > 0 && parts.join('; ')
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
  return ({ index, status }) =>
    failures.find(({ trial }) => trial === index)?.repeatCommand ??
    (repeatCommand &&
      `${repeatCommand} --shard ${(index % total) + 1}/${total}${status === 'not-tried' && !repeatCommand.includes('--cold') ? ' --cold' : ''}`)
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

function reuseWords({ results }: ExploreReport): string | false {
  const made = results.filter(({ status }) => status !== 'not-tried')
  const warm = made.filter(({ judged }) => judged === 'warm').length
  const failed = results.filter(({ status }) => status === 'failed')
  const confirmed = failed.filter(({ judged }) => judged !== 'warm').length
  const others = confirmed < failed.length ? '; the others share a cause with one that was' : ''
  const ofFailures = `Of ${count(failed.length, 'failed trial')}, ${confirmed} ${confirmed === 1 ? 'was' : 'were'} confirmed in a fresh one${others}.`
  return (
    warm > 0 &&
    `${warm} of ${count(made.length, 'trial')} were judged in a reused process.${failed.length > 0 ? ` ${ofFailures}` : ''}`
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
