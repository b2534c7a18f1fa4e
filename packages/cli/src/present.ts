import { appendFileSync } from 'node:fs'
import type { Saved } from '@dsh-chaos/experiment/internal'
import { renderMarkdown, renderText, type Report } from '@dsh-chaos/render'
import { visible } from '@dsh-chaos/render/internal'
import { shortPath } from '@dsh-chaos/scenario/internal'
import { EXIT, type Invocation, type Result } from './command.ts'

const EXIT_CODES = {
  ...EXIT,
  failed: EXIT.FAIL,
  inconclusive: EXIT.INCONCLUSIVE,
  'baseline-passed': 0,
  preview: 0,
  passed: 0,
}

function addToJobSummary(report: Report, warn: Invocation['options']['onNotice']): void {
  const file = process.env.GITHUB_STEP_SUMMARY
  try {
    if (file) appendFileSync(file, `\n${renderMarkdown(report)}`)
  } catch (error) {
    warn?.(`The job summary was not written: ${(error as Error).message}`)
  }
}

export const reportLine = ({ report, stem }: Saved<Report>): string =>
  `Report: ${visible(shortPath(stem))}.${'kind' in report ? 'html' : 'json'}\n`

/** The result of a command that has written a report. */
export function present(saved: Saved<Report>, { options, color }: Invocation): Result {
  const { report } = saved
  addToJobSummary(report, options.onNotice)
  return { exitCode: EXIT_CODES[report.verdict], json: report, text: renderText(report, { color }) + reportLine(saved) }
}
