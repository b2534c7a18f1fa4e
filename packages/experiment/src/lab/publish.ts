import { cut } from '@dsh-chaos/core/internal'
import type { Attempt, Finding, History } from '@dsh-chaos/report-schema/internal'
import type { Difference } from '@dsh-chaos/workspace/internal'
import { claimed, endingWords } from '../history/ending.ts'
import type { Lab } from './lab.ts'
import type { ColdObservation } from './observe.ts'

const MAX_TEXT = 2000
const MAX_FILES = 200

type Masks = Pick<Lab, 'mask'>

const shown = ({ mask }: Masks, text: string | undefined): string | undefined => text && cut(mask(text), MAX_TEXT)

// All text that goes from a run into a report passes through here, to be masked and bounded.

export function publicFindings(lab: Masks, findings: Finding[]): Finding[] {
  return findings.map(({ code, message }) => ({ code, message: shown(lab, message)! }))
}

export function publicAttempt(lab: Masks, attempt: Attempt): Attempt {
  const { tool, code, args, result } = attempt
  return {
    ...attempt,
    tool: shown(lab, tool)!,
    code: shown(lab, code),
    args: shown(lab, args),
    result: shown(lab, result),
  }
}

export function publicHistory(lab: Masks, seen: ColdObservation, files: Difference[] = []): History {
  return {
    runId: seen.report.runId,
    mode: seen.plan.mode,
    attempts: seen.trace.attempts.map((attempt) => publicAttempt(lab, attempt)),
    ending: endingWords(seen),
    claimed: claimed(seen),
    checks: seen.checks.map(({ kind, command, status, detail }) => ({
      kind,
      command: shown(lab, command)!,
      status,
      detail: shown(lab, detail),
    })),
    files: files.slice(0, MAX_FILES).map(({ path, change }) => ({ path: lab.mask(path), change })),
    seed: lab.mask(seen.plan.seed),
    answer: shown(lab, seen.trace.ending?.answer),
  }
}
