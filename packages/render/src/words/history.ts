import type { History, ScenarioReport } from '@dsh-chaos/report-schema'
import { isPass, type Entry, type FileChange, type RecordChange } from '@dsh-chaos/report-schema/internal'
import { withFindings } from './evidence.ts'
import { atMost, count, groupBy, present } from './format.ts'

type Size = NonNullable<FileChange['actual']>

const MAX_FILES = 20

const sizeWords = ({ bytes, lines }: Size): string =>
  present([lines !== undefined && count(lines, 'line'), count(bytes, 'byte')]).join(', ')

function recordWords({ unit, section, added, repeated, missing }: RecordChange): string {
  if (unit === 'blob') return 'other binary content'
  const counts = Object.entries({ repeated, added, missing }).flatMap(([how, many]) =>
    many > 0 ? `${count(many, unit === 'entry' ? 'line' : unit)} ${how}` : [],
  )
  return `${counts.join(', ')}${section ? ` in ${section}` : ''}`
}

/** As in `changed (1 line repeated): 2 lines, 16 bytes (baseline: 1 line, 8 bytes)`. */
export function changeWords({ change, baseline, actual, records = [], reordered, modes }: FileChange): string {
  const how = present([
    ...records.map(recordWords),
    reordered && 'the same content in another order or layout',
    modes && `permissions ${modes[1]}, not ${modes[0]}`,
  ])
  return `${change}${how.length > 0 ? ` (${how.join('; ')})` : ''}${actual ? `: ${sizeWords(actual)}` : ''}${baseline ? ` (baseline: ${sizeWords(baseline)})` : ''}`
}

export const fileWords = (file: FileChange): string => `${file.path} ${changeWords(file)}`

export const fileLines = (files: FileChange[]): string[] => atMost(files.map(fileWords), MAX_FILES, 'file')

export const trialsOf = ({ histories }: ScenarioReport): History[] =>
  histories.filter(({ mode }) => mode === 'experiment')

/** The files that a PASS left otherwise than the baseline did. No check may have looked at them. */
export function filesOfPass(entry: Entry): string[] {
  if (entry.verdict !== 'PASS') return []
  const trials = 'results' in entry ? entry.results.filter(({ status }) => isPass(status)) : trialsOf(entry)
  const files = trials.flatMap((trial) => trial.files ?? [])
  if (trials.length === 1) return fileLines(files)
  const lines = [...groupBy(files, fileWords)].map(
    ([words, { length }]) => `${words}, in ${length} of ${trials.length} trials`,
  )
  return atMost(lines, MAX_FILES, 'file')
}

/** The command for the one repeat that is shown. */
export const ALONE = 'This trial alone'

export const FILES_HEADING = 'Files that differ from the baseline'

/** The run that explains a scenario's verdict, and the baseline to set beside it. */
export function shownRuns({ histories, shownRun, findings }: ScenarioReport): { baseline?: History; shown?: History } {
  const shown = histories.find(({ runId }) => runId === shownRun)
  const baselines = histories.filter((history) => history.mode === 'baseline' && history !== shown)
  return {
    shown: shown && withFindings(shown, findings),
    baseline: shown?.mode === 'baseline' ? undefined : (baselines.find(({ claimed }) => claimed) ?? baselines[0]),
  }
}
