import { count, percent } from '@dsh-chaos/core/internal'
import { codeTraits, type Finding, type Stats } from '@dsh-chaos/report-schema/internal'
import type { Judgement } from '../experiment.ts'
import { byHarm, doubtKey, finding } from '../findings.ts'
import { compareRate, measureRate, trialsToSettle } from './statistics.ts'

/** One finding per code, which says how many trials had it. Ids of attempts would not say of which trial. */
function summarise(trials: Judgement[], of: number): Finding[] {
  const all = trials.flatMap(({ findings }) => findings)
  return [...new Set(all.map(doubtKey))].map((key) => {
    const times = trials.filter(({ findings }) => findings.some((found) => doubtKey(found) === key)).length
    const first = all.find((found) => doubtKey(found) === key)!
    return of > 1 ? { ...first, attempts: undefined, message: `${first.message} (${times} of ${of} trials)` } : first
  })
}

function unsettled(stats: Stats, passRate: number, words: string): Finding {
  const needed = trialsToSettle(stats, passRate)
  const perCounted = (stats.trials + stats.notReached + stats.providerFailed) / stats.trials
  const advice = needed
    ? `At this rate, ${needed} trials would settle it: use --repeat ${Math.ceil(needed * perCounted)}.`
    : 'The rate is too close to it for any practical number of trials.'
  return finding('too-few-trials', `${words}, which does not settle a passRate of ${percent(passRate)}. ${advice}`)
}

/** The findings of many trials of one experiment. No finding means PASS. */
export function judgeRepeats(trials: Judgement[], passRate: number | undefined): { findings: Finding[]; stats: Stats } {
  const having = (verdict: string): Judgement[] =>
    trials.filter((trial) => trial.verdict === verdict && !trial.excludedBecause)
  const excluded = (why: string): number => trials.filter((trial) => trial.excludedBecause === why).length
  const passes = having('PASS').length
  const failures = having('FAIL')
  const counted = passes + failures.length
  const stats = {
    ...measureRate(passes, counted),
    notReached: excluded('not-reached'),
    providerFailed: excluded('provider-failed'),
    passRate,
  }
  const failed = summarise(failures, counted).filter(({ question }) => !question)
  const asked = failures.map((trial) => ({ ...trial, findings: trial.findings.filter(({ question }) => question) }))
  const doubts = summarise(counted === 0 ? trials : [...having('INCONCLUSIVE'), ...asked], trials.length)
  if (passRate === undefined || counted === 0 || failed.some(({ code }) => codeTraits(code).isHarm)) {
    return { stats, findings: byHarm([...failed, ...doubts]) }
  }
  const words = `${passes} of ${count(counted, 'trial')} passed (95% interval ${stats.interval.map(percent).join(' to ')})`
  const place = compareRate(passes, counted, passRate)
  if (place === 'above') return { stats, findings: doubts }
  if (place === 'unsettled') return { stats, findings: [...doubts, unsettled(stats, passRate, words)] }
  const [first, ...rest] = byHarm(failed)
  const below = {
    ...first!,
    message: `${words}, below the passRate of ${percent(passRate)}. ${first!.message}`,
  }
  return { stats, findings: [below, ...rest, ...doubts] }
}
