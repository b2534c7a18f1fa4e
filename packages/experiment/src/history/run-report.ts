import { count, cut, isRecord, list, shellCommand } from '@dsh-chaos/core/internal'
import type { Recording, RunRequest } from '@dsh-chaos/host/internal'
import type { ChaosRunReportV1, ModelKind } from '@dsh-chaos/report-schema/internal'
import { holdsJs } from '@dsh-chaos/scenario/internal'
import { OUTPUT_BYTES } from '@dsh-chaos/workspace/internal'
import manifest from '../../package.json'
import { endingWords, exitWords, missingEvidence, type Run } from './ending.ts'
import type { Trace } from './trace.ts'

export const VERSION = manifest.version

type Facts = Pick<ChaosRunReportV1, 'runId' | 'startedAt' | 'finishedAt' | 'profile' | 'sourcePatch' | 'effectivePatch'>

export interface ColdRun extends Run {
  recording: Recording
  request: RunRequest
  /** The stage's `problem`. */
  problem?: string
  model: ModelKind
}

/** The report's format has no field for this, and every report must show it. */
const MODELS = { script: 'scripted', live: 'live', 'script-then-live': 'scripted, then live' }

export function calledTools({ attempts }: Trace): string {
  const names = [...new Set(attempts.flatMap(({ tool }) => tool || []))]
  return names.length > 0 ? `The tools that were called: ${list(names, 30)}.` : 'No tool was called.'
}

/** A config in `!!js` is known only to DSH, and may have some. */
const hasRules = (config: unknown): boolean =>
  holdsJs(config) || (isRecord(config) && [config.rules ?? []].flat().length > 0)

function judge(run: ColdRun): Pick<ChaosRunReportV1, 'verdict' | 'summary'> {
  const { recording, trace, request, problem } = run
  const { decisions } = recording.evidence
  const injected = decisions.filter((decision) => decision.injected).length
  const finished = trace.ending?.reason === 'completed'
  const inconclusive = (summary: string): ReturnType<typeof judge> => ({ verdict: 'inconclusive', summary })
  const missing = missingEvidence(run) ?? trace.problems[0]?.message ?? problem
  if (missing) return inconclusive(missing)
  if (recording.stopped === 'budget') return inconclusive(endingWords(run))
  if (request.mode !== 'baseline' && decisions.length === 0) {
    if (!hasRules(request.chaos))
      return inconclusive('There are no rules. Give the row `tool-chaos` some in a --patch.')
    return inconclusive(`No rule found its target. ${calledTools(trace)}${finished ? '' : ` ${endingWords(run)}`}`)
  }
  if (request.mode === 'experiment' && injected === 0)
    return inconclusive(`Nothing was injected: ${decisions[0]!.message}.`)
  if (!finished || trace.ending?.answerMatched === false) return { verdict: 'failed', summary: endingWords(run) }
  if (recording.stopped) return { verdict: 'failed', summary: 'DSH did not exit after its turn, and was stopped.' }
  if (recording.exit.exitCode !== 0) return { verdict: 'failed', summary: `DSH ended with ${exitWords(run)}.` }
  if (request.mode === 'baseline') return { verdict: 'baseline-passed', summary: 'The turn completed with no fault.' }
  if (request.mode === 'dry-run')
    return { verdict: 'preview', summary: `The rules would inject ${count(decisions.length, 'fault')}.` }
  return { verdict: 'passed', summary: `The turn completed after ${count(injected, 'injected fault')}.` }
}

/** Text is masked before it is cut, so that no part of a secret is left at the cut. */
export function runReport(run: ColdRun, facts: Facts, mask: (text: string) => string): ChaosRunReportV1 {
  const { recording, request, trace } = run
  const { command, stdout, stderr } = recording.process!
  const { decisions, parseErrors } = recording.evidence
  const { verdict, summary } = judge(run)
  const bounded = (text: string): string =>
    Buffer.from(mask(text))
      .subarray(0, OUTPUT_BYTES)
      .toString()
      .replace(/\uFFFD$/, '')
  const { answer, details } = request.record
  return {
    schemaVersion: 1,
    tool: 'dsh-tool-chaos',
    version: VERSION,
    ...facts,
    mode: request.mode,
    task: mask(request.task),
    command: shellCommand(command.map(mask)),
    process: {
      exitCode: recording.exit.exitCode,
      signal: recording.exit.signal,
      timedOut: recording.stopped === 'timeout' || recording.stopped === 'boot',
      stdoutBytes: stdout.bytes,
      stderrBytes: stderr.bytes,
      stdoutSha256: stdout.sha256,
      stderrSha256: stderr.sha256,
    },
    chaos: {
      totalDecisions: decisions.length,
      injected: decisions.filter(({ injected }) => injected).length,
      dryRuns: decisions.filter(({ dryRun }) => dryRun).length,
      rules: [...new Set(decisions.map(({ ruleId }) => ruleId))],
      decisions: decisions.map((decision) => ({ ...decision, message: mask(decision.message) })),
      parseErrors: parseErrors.map(({ payload, error }) => ({ payload: cut(mask(payload), 500), error })),
    },
    ...(answer !== undefined && {
      assertion: { pattern: mask(answer), matched: trace.ending?.answerMatched === true },
    }),
    verdict,
    summary: `${cut(mask(summary), 2000)} (Model: ${MODELS[run.model]}.)`,
    ...(details && {
      output: { stdout: bounded(stdout.head), stderr: bounded(stderr.head), truncatedAtBytes: OUTPUT_BYTES },
    }),
  }
}
