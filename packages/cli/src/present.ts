import { appendFileSync } from 'node:fs'
import type { Saved } from '@dsh-chaos/experiment/internal'
import { reportExitCode } from '@dsh-chaos/judge/internal'
import { renderMarkdown, renderText, type Report } from '@dsh-chaos/render'
import { visible } from '@dsh-chaos/render/internal'
import { shortPath } from '@dsh-chaos/scenario/internal'
import type { Invocation, CommandResult } from './command.ts'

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

/** A scenario's notes are printed as they arise. */
const withoutNotes = (report: Report): Report =>
  JSON.parse(JSON.stringify(report, (key, value: unknown) => (key === 'notes' ? [] : value))) as Report

/** The result of a command that has written a report. `ranHere` is false if it has only read the runs of others. */
export function present(saved: Saved<Report>, { options, flags, color }: Invocation, ranHere = true): CommandResult {
  const { report } = saved
  const verbose = flags.has('verbose')
  addToJobSummary(report, options.onNotice)
  return {
    exitCode: reportExitCode(report),
    json: report,
    text: renderText(verbose && ranHere ? withoutNotes(report) : report, { color, verbose }) + reportLine(saved),
  }
}
