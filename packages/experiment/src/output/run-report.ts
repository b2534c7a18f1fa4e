import { createHash } from 'node:crypto'
import { cut, shellCommand, type Problem } from '@dsh-chaos/core/internal'
import { judgeRun, readTrace } from '@dsh-chaos/judge/internal'
import type { ChaosRunReportV1, ModelKind, ProcessRecord, RunRecord } from '@dsh-chaos/report-schema/internal'
import { OUTPUT_BYTES } from '@dsh-chaos/sandbox/internal'
import type { PreparedScenario } from '../trial/prepare.ts'
import { VERSION } from '../version.ts'

type Facts = Pick<ChaosRunReportV1, 'runId' | 'startedAt' | 'finishedAt' | 'sourcePatch' | 'task' | 'mode'>

interface ReportedRun extends Facts {
  record: RunRecord
  model: ModelKind
  /** The pattern that the final message must match. */
  answer?: string
  noRules?: string
  problem?: Problem
}

/** The report's format has no field for this, and every report must show it. */
const MODEL_WORDS = { script: 'scripted', live: 'live', 'script-then-live': 'scripted, then live' }

const SILENT = { bytes: 0, sha256: createHash('sha256').digest('hex'), head: '' }
/** Of a run that needed no process of its own. */
const NO_PROCESS: ProcessRecord = {
  command: [],
  exitCode: 0,
  signal: null,
  timedOut: false,
  stdout: SILENT,
  stderr: SILENT,
}

/** Text is masked before it is cut, so that no part of a secret is left at the cut. */
export function runReport(
  run: ReportedRun,
  { mask, context }: Pick<PreparedScenario, 'mask' | 'context'>,
): ChaosRunReportV1 {
  const { runId, startedAt, finishedAt, sourcePatch, task, mode, record, answer } = run
  const { command, exitCode, signal, timedOut, stdout, stderr, ...launch } = record.process ?? NO_PROCESS
  const trace = readTrace(run)
  const decisions = trace.decisions.map(({ decision }) => decision)
  const { verdict, summary } = judgeRun(run)
  const bounded = (text: string): string =>
    Buffer.from(mask(text))
      .subarray(0, OUTPUT_BYTES)
      .toString()
      .replace(/\uFFFD$/, '')
  return {
    schemaVersion: 1,
    tool: 'dsh-tool-chaos',
    version: VERSION,
    runId,
    startedAt,
    finishedAt,
    profile: launch.profile ?? '',
    sourcePatch,
    effectivePatch: launch.effectivePatch ?? '',
    mode,
    task: mask(task),
    command: shellCommand(command.map(mask)),
    process: {
      exitCode,
      signal,
      timedOut,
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
      decisions: decisions.map((decision) => ({
        ...decision,
        tool: mask(decision.tool),
        message: mask(decision.message),
      })),
      parseErrors: (launch.parseErrors ?? []).map(({ payload, error }) => ({
        payload: cut(mask(payload), 500),
        error,
      })),
    },
    ...(answer !== undefined && {
      assertion: { pattern: mask(answer), matched: trace.ending?.answerMatched === true },
    }),
    verdict,
    summary: `${cut(mask(summary), 2000)} (Model: ${MODEL_WORDS[run.model]}.)`,
    ...(context.options.includeOutput && {
      output: { stdout: bounded(stdout.head), stderr: bounded(stderr.head), truncatedAtBytes: OUTPUT_BYTES },
    }),
  }
}
