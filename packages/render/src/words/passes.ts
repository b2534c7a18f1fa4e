// How a PASS came about. Giving up must not look like recovering.
import { list } from '@dsh-chaos/core/internal'
import { decideVerdict } from '@dsh-chaos/judge/internal'
import type { Entry } from '@dsh-chaos/report-schema/internal'
import { distinct, groupBy, present } from './format.ts'
import { trialsOf } from './history.ts'

const RECOVERED = 'recovered'
export const GAVE_UP = 'gave up safely'
export const MIDWAY = 'stopped midway'
const MIXED = 'sometimes gave up safely'
const BY_RATE = 'met the passRate'

function outcomesOf(entry: Entry): (string | undefined)[] {
  if ('results' in entry) return entry.results.map(({ status }) => status)
  return entry.stats ? trialsOf(entry).map(({ outcome }) => outcome) : [entry.outcome]
}

const timesOf = (entry: Entry, outcome: string): number => outcomesOf(entry).filter((own) => own === outcome).length

/** Undefined if it is no PASS. */
export function passKind(entry: Entry): string | undefined {
  if (entry.verdict !== 'PASS') return undefined
  if ('stats' in entry && entry.stats && entry.stats.passes < entry.stats.trials) return BY_RATE
  if (timesOf(entry, 'stopped-midway') > 0) return MIDWAY
  if (timesOf(entry, 'failed-safely') === 0) return RECOVERED
  return timesOf(entry, 'recovered') > 0 ? MIXED : GAVE_UP
}

/** It passed, though the job was not always done. */
export const isPartPass = (entry: Entry): boolean => ![undefined, RECOVERED].includes(passKind(entry))

/** As in `8 recovered, 4 gave up safely`, unless all recovered. */
export function passWords(entries: Entry[]): string | false {
  const kinds = groupBy(entries, passKind)
  const counts = [RECOVERED, GAVE_UP, MIXED, MIDWAY, BY_RATE].flatMap((kind) =>
    kinds.has(kind) ? `${kinds.get(kind)!.length} ${kind}` : [],
  )
  return entries.some(isPartPass) && counts.join(', ')
}

/** How many of its trials passed in each way, as in `3 recovered`. */
export const outcomeWords = (entry: Entry): string[] =>
  Object.entries({ recovered: RECOVERED, 'failed-safely': GAVE_UP, 'stopped-midway': MIDWAY }).flatMap(
    ([outcome, words]) => (timesOf(entry, outcome) > 0 ? `${timesOf(entry, outcome)} ${words}` : []),
  )

/** What the trials that stopped midway left changed. */
export function stayedWords(entry: Entry): string | false {
  const trials = 'results' in entry ? entry.results : trialsOf(entry)
  const stayed = distinct(trials.flatMap((trial) => trial.stayed ?? []))
  const advice = 'If that must not happen, write `atomic: true` under `expect`.'
  return stayed.length > 0 && `It gave up midway, and left its work in ${list(stayed, 10)}. ${advice}`
}

/** The same of a scenario's repeats, with those that failed. */
export function repeatWords(entry: Entry): string | false {
  if (!('stats' in entry) || !entry.stats) return false
  const failed = entry.stats.trials - entry.stats.passes
  const codes = distinct(present(outcomesOf(entry))).filter((code) => decideVerdict([{ code }]) === 'FAIL')
  return present([
    ...outcomeWords(entry),
    failed > 0 && `${failed} failed${codes.length > 0 ? ` (${codes.join(', ')})` : ''}`,
  ]).join(', ')
}
