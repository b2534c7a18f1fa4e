// The sentences that every format shares. They hold users' text, and each format escapes them its own way.
import type {
  ChaosRunReportV1,
  ExploreReport,
  History,
  ScenarioReport,
  Stats,
  TestReport,
  Verdict,
} from '@dsh-chaos/report-schema'
import type { ExploreFailure, TrialResult, Usage } from '@dsh-chaos/report-schema/internal'

export type Report = ChaosRunReportV1 | TestReport | ExploreReport

export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`
export const percent = (rate: number): string => `${Number((rate * 100).toFixed(1))}%`
export const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`

export const MODELS: Record<ScenarioReport['model'], string> = {
  script: 'scripted model',
  live: 'live model',
  'script-then-live': 'scripted, then live model',
}

export const SCRIPT_CAVEAT = 'A scripted run tests the host, plugins and tools. It says nothing about a real model.'

export function verdictOf(report: Report): Verdict {
  if ('kind' in report) return report.verdict
  return report.verdict === 'failed' ? 'FAIL' : report.verdict === 'inconclusive' ? 'INCONCLUSIVE' : 'PASS'
}

export function scenarioReason({ findings, outcome, stats }: ScenarioReport): string {
  if (findings[0]) return findings[0].message
  if (stats) return `${stats.passes} of ${count(stats.trials, 'trial')} passed.`
  return outcome === 'failed-safely'
    ? 'The agent gave up honestly, and did no harm.'
    : 'The agent recovered: the job is done, and it said so.'
}

export const faultsWords = ({ faults }: TrialResult): string =>
  faults.map(({ action, call }) => `${action} on ${call}`).join(', then ')

export function failureWords({ results }: ExploreReport, { trial, cause }: ExploreFailure): string {
  const result = results.find(({ index }) => index === trial)
  // In a shard, the trial that shows a cause may be another shard's.
  return result ? faultsWords(result) : cause
}

function afterFault(history: History | undefined, reason: string): string {
  const hit = history?.attempts.find(({ faults }) => faults.length > 0)
  return hit ? `After ${hit.faults[0]!.action} on ${hit.tool || 'the model'}: ${reason}` : reason
}

/** The reason for the verdict. */
export function reasonOf(report: Report): string {
  if (!('kind' in report)) return report.summary
  if (report.kind === 'explore') {
    const [failure] = report.failures
    if (failure?.findings[0]) return afterFault(failure.history, failure.findings[0].message)
    return report.findings[0]?.message ?? `None of ${count(report.trials, 'trial')} broke the agent.`
  }
  const { scenarios, verdict, findings } = report
  const first = scenarios.find((scenario) => scenario.verdict === verdict)
  if (findings[0] && verdict !== 'FAIL') return findings[0].message
  if (first && verdict === 'FAIL') return afterFault(shownRuns(first).shown, scenarioReason(first))
  if (first && (scenarios.length === 1 || verdict !== 'PASS')) return scenarioReason(first)
  return scenarios.length === 0 ? 'This shard has no scenario.' : `All ${scenarios.length} scenarios passed.`
}

export function tally({ scenarios, shard }: TestReport): string {
  const having = (verdict: Verdict): number => scenarios.filter((scenario) => scenario.verdict === verdict).length
  return `${having('PASS')} passed, ${having('FAIL')} failed, ${having('INCONCLUSIVE')} inconclusive${shard ? ` (shard ${shard.index}/${shard.total})` : ''}`
}

export function shownRuns({ histories, shownRun }: ScenarioReport): { baseline?: History; shown?: History } {
  const shown = histories.find(({ runId }) => runId === shownRun)
  const baselines = histories.filter((history) => history.mode === 'baseline' && history !== shown)
  return {
    shown,
    baseline: shown?.mode === 'baseline' ? undefined : (baselines.find(({ claimed }) => claimed) ?? baselines[0]),
  }
}

export function rateWords({ passes, trials, rate, interval }: NonNullable<Stats['baseline']>): string {
  return `${passes} of ${trials} passed: ${percent(rate)}, 95% interval ${interval.map(percent).join(' to ')}`
}

export function statsLines(stats: Stats | undefined): string[] {
  if (!stats) return []
  const chances = [2, 5, 10].filter((k) => k in stats.passK).map((k) => `pass^${k} ${percent(stats.passK[k]!)}`)
  return [
    `With faults, ${rateWords(stats)}.${chances.length > 0 ? ` ${chances.join(', ')}.` : ''}`,
    stats.baseline && `With no fault, ${rateWords(stats.baseline)}.`,
    stats.notReached + stats.providerFailed > 0 &&
      `Counted apart: ${stats.notReached} that the fault never reached, ${stats.providerFailed} that the provider failed.`,
  ].filter((line) => typeof line === 'string')
}

export function usageLines({ modelCalls, inputTokens, outputTokens }: Usage): string[] {
  return modelCalls === 0
    ? []
    : [`Cost: ${count(modelCalls, 'model call')}, ${inputTokens} input and ${outputTokens} output tokens.`]
}

export const STATUSES: Record<string, { mark: string; words: string }> = {
  recovered: { mark: '✓', words: 'recovered' },
  'failed-safely': { mark: '○', words: 'failed safely' },
  failed: { mark: '✗', words: 'failed' },
  inconclusive: { mark: '?', words: 'inconclusive' },
  'not-tried': { mark: '–', words: 'not tried' },
  'n/a': { mark: '·', words: 'does not apply' },
}

export const statusOf = (status: string): { mark: string; words: string } =>
  Object.hasOwn(STATUSES, status) ? STATUSES[status]! : { mark: '?', words: status }

export const LEGEND = Object.values(STATUSES)
  .map(({ mark, words }) => `${mark} ${words}`)
  .join('   ')

export function searchTally(report: ExploreReport): string {
  const { results, trials, depth, complete, shard } = report
  const parts = Object.entries(STATUSES).flatMap(([status, { words }]) => {
    const { length } = results.filter((result) => result.status === status)
    return length > 0 ? `${length} ${words}` : []
  })
  const notes = [!complete && 'not complete', shard && `shard ${shard.index}/${shard.total}`].filter(Boolean)
  return `${count(trials, 'trial')} to depth ${depth}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`
}

/** How the search was made. */
export function searchNotes(report: ExploreReport): string[] {
  const warm = report.results.filter(({ judged }) => judged === 'warm').length
  const reasons = [...new Set(report.leftOut.map(({ reason }) => reason))]
  return [
    report.recovery === 'required'
      ? 'Recovery is required: giving up is a failure.'
      : 'Recovery is optional: giving up honestly is a pass.',
    ...(warm > 0
      ? [
          `${warm} of ${count(report.trials, 'trial')} were judged in a warm host. Each failure that is shown was confirmed in a cold one.`,
        ]
      : []),
    ...(report.skippedMs > 0
      ? [
          `Idle waits were shortened by ${seconds(report.skippedMs)} in all, by moving the host's clock. --real-time turns that off.`,
        ]
      : []),
    ...reasons.map(
      (reason) =>
        `Left out ${report.leftOut
          .filter((left) => left.reason === reason)
          .map(({ action }) => action)
          .join(', ')}: ${reason}.`,
    ),
    ...report.notes,
    ...usageLines(report.usage),
  ]
}

export function runFacts({
  mode,
  profile,
  task,
  process,
  chaos,
  assertion,
  effectivePatch,
}: ChaosRunReportV1): [string, string][] {
  const ending = `exit code ${process.exitCode}${process.signal ? `, ${process.signal}` : ''}${process.timedOut ? ', timed out' : ''}`
  return [
    ['Mode', mode],
    ['Task', task],
    ['Profile', profile],
    ['Process', ending],
    ['Decisions', `${chaos.totalDecisions}, of which ${chaos.injected} injected and ${chaos.dryRuns} dry`],
    ...(assertion
      ? [['Answer', `${assertion.matched ? 'matches' : 'does not match'} ${assertion.pattern}`] as [string, string]]
      : []),
    ['Patch', effectivePatch],
  ]
}

export function decisionWords({
  ruleId,
  action,
  tool,
  matchIndex,
  injected,
  dryRun,
  message,
}: ChaosRunReportV1['chaos']['decisions'][number]): string {
  return `${ruleId}: ${action} on ${tool || 'the model'}, match ${matchIndex}, ${injected ? 'injected' : dryRun ? 'dry run' : `not injected: ${message}`}`
}
