import { count, inOneLine, type Problem } from '@dsh-chaos/core/internal'
import type { ChaosRunReportV1, Mode, RunRecord } from '@dsh-chaos/report-schema/internal'
import { endingWords, missingEvidence, stoppedFor } from './ending.ts'
import { calledTools, readTrace } from './trace.ts'

interface SingleRun {
  record: RunRecord
  mode: Mode
  /** Set if it has no rules: how to give it some. */
  noRules?: string
  /** Why the run is not the one that was asked for. */
  problem?: Problem
}

type RunVerdict = Pick<ChaosRunReportV1, 'verdict' | 'summary'>

const inconclusive = (summary: string): RunVerdict => ({ verdict: 'inconclusive', summary })
const failed = (summary: string): RunVerdict => ({ verdict: 'failed', summary })

/** A run's own verdict, which is about its process alone and looks at no check. */
export function judgeRun(run: SingleRun): RunVerdict {
  const { record, mode, noRules, problem } = run
  const trace = readTrace(run)
  const decisions = trace.decisions.map(({ decision }) => decision)
  const injected = decisions.filter((decision) => decision.injected).length
  const finished = trace.ending?.reason === 'completed'
  const [broke] = trace.problems
  const missing = missingEvidence(run) ?? (broke && { message: broke.message, fix: broke.fix }) ?? problem
  if (missing) return inconclusive(inOneLine(missing))
  if (stoppedFor(run) === 'budget') return inconclusive(endingWords(run))
  if (mode !== 'baseline' && decisions.length === 0) {
    if (noRules) return inconclusive(`There are no rules. ${noRules}`)
    return inconclusive(`No rule found its target. ${calledTools(trace)}${finished ? '' : ` ${endingWords(run)}`}`)
  }
  if (mode === 'experiment' && injected === 0) return inconclusive(`Nothing was injected: ${decisions[0]!.message}.`)
  if (!finished || trace.ending?.answerMatched === false) return failed(endingWords(run))
  const badEnd = record.end.kind === 'exited' ? record.end.oddExit : record.end.message
  if (badEnd) return failed(badEnd)
  if (mode === 'baseline') return { verdict: 'baseline-passed', summary: 'The turn completed with no fault.' }
  if (mode === 'dry-run')
    return { verdict: 'preview', summary: `The rules would inject ${count(decisions.length, 'fault')}.` }
  return { verdict: 'passed', summary: `The turn completed after ${count(injected, 'injected fault')}.` }
}
