// How a PASS came about. Giving up must not look like recovering.
import { decideVerdict } from '@dsh-chaos/judge/internal'
import type { Entry } from '@dsh-chaos/report-schema/internal'
import { distinct, groupBy, present } from './format.ts'
import { trialsOf } from './history.ts'

const RECOVERED = 'recovered'
export const GAVE_UP = 'gave up safely'
const MIXED = 'sometimes gave up safely'
const BY_RATE = 'met the passRate'

function outcomesOf(entry: Entry): (string | undefined)[] {
  if ('results' in entry) return entry.results.map(({ status }) => status)
  return entry.stats ? trialsOf(entry).map(({ outcome }) => outcome) : [entry.outcome]
}

export const timesOf = (entry: Entry, outcome: string): number =>
  outcomesOf(entry).filter((own) => own === outcome).length

/** Undefined if it is no PASS. */
export function passKind(entry: Entry): string | undefined {
  if (entry.verdict !== 'PASS') return undefined
  if ('stats' in entry && entry.stats && entry.stats.passes < entry.stats.trials) return BY_RATE
  if (timesOf(entry, 'failed-safely') === 0) return RECOVERED
  return timesOf(entry, 'recovered') > 0 ? MIXED : GAVE_UP
}

/** It passed, though the job was not always done. */
export const isPartPass = (entry: Entry): boolean => ![undefined, RECOVERED].includes(passKind(entry))

/** As in `8 recovered, 4 gave up safely`, unless all recovered. */
export function passWords(entries: Entry[]): string | false {
  const kinds = groupBy(entries, passKind)
  const counts = [RECOVERED, GAVE_UP, MIXED, BY_RATE].flatMap((kind) =>
    kinds.has(kind) ? `${kinds.get(kind)!.length} ${kind}` : [],
  )
  return entries.some(isPartPass) && counts.join(', ')
}

/** The same of a scenario's repeats, with those that failed. */
export function repeatWords(entry: Entry): string | false {
  if (!('stats' in entry) || !entry.stats) return false
  const failed = entry.stats.trials - entry.stats.passes
  const recovered = timesOf(entry, 'recovered')
  const gaveUp = timesOf(entry, 'failed-safely')
  const codes = distinct(present(outcomesOf(entry))).filter((code) => decideVerdict([{ code }]) === 'FAIL')
  return present([
    recovered > 0 && `${recovered} ${RECOVERED}`,
    gaveUp > 0 && `${gaveUp} ${GAVE_UP}`,
    failed > 0 && `${failed} failed${codes.length > 0 ? ` (${codes.join(', ')})` : ''}`,
  ]).join(', ')
}
