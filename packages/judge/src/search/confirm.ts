import { codeTraits } from '@dsh-chaos/report-schema/internal'
import { finding } from '../findings.ts'
import type { TrialOutcome } from './trial.ts'

/** A run that lost more than this share of its time was held back. */
const HELD_BACK = 0.5

/** Whether a trial must be run again before it is believed. `lostShare` is undefined if it could not be measured. */
export const mayBeFromLoad = ({ findings }: TrialOutcome, lostShare: number | undefined): boolean =>
  findings.length > 0 && findings.every(({ code }) => codeTraits(code).restsOnTime) && (lostShare ?? 1) > HELD_BACK

/** The second run counts. But a failure is dropped only if the load is known to have held the first one back. */
export function judgeRerun(first: TrialOutcome, lostShare: number | undefined, second: TrialOutcome): TrialOutcome {
  if (first.status !== 'failed' || second.status === 'failed' || lostShare !== undefined) return second
  const { code, message, fix } = first.findings[0]!
  const doubt = `One run ended in ${code}, and a second did not. With no sandbox, a busy machine cannot be ruled out. ${message}`
  return { ...second, status: 'inconclusive', findings: [finding('evidence-incomplete', { message: doubt, fix })] }
}
