import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { InputError } from '@dsh-chaos/core/internal'
import { entriesOf, type Entry, type SuiteReport } from '@dsh-chaos/report-schema/internal'
import { shortPath } from '@dsh-chaos/scenario/internal'
import { globSync } from 'tinyglobby'
import { isOwnReport, readReport } from '../output/read.ts'
import { markChange } from './marks.ts'

export type Command = 'test' | 'explore'

/** What tells one entry of a suite from another. */
export type Identity = Pick<Entry, 'name' | 'file' | 'agent'>

export const commandOf = ({ kind }: SuiteReport): Command => (kind === 'test' ? 'test' : 'explore')

/** A report that names no agent is from when there was only one. */
const agentName = ({ agent }: Identity): string => agent?.name ?? 'dsh'

/** A scenario is known by its file; and by its name once that file is gone, as when it has moved. */
export function findEarlier(earlier: Entry[], wanted: Identity): Entry | undefined {
  const candidates = earlier.filter((entry) => agentName(entry) === agentName(wanted))
  return (
    candidates.find(({ file }) => file !== '' && resolve(file) === resolve(wanted.file)) ??
    candidates.find(({ file, name }) => name === wanted.name && !existsSync(file))
  )
}

/** Reads the report that `--against` names. It gives a function that marks an entry as new, fixed or unchanged. */
export function comparer(file: string | undefined, command: Command): <T extends Entry>(entry: T) => T {
  if (file === undefined) return (entry) => entry
  const report = readReport(file)
  if (!('kind' in report) || commandOf(report) !== command)
    throw new InputError(
      '--against',
      `${file} is not a report of ${command}`,
      `name the JSON of an earlier \`${command}\``,
    )
  const earlier = entriesOf(report).filter(({ skipped }) => skipped === undefined)
  return (entry) => markChange(entry, findEarlier(earlier, entry))
}

/** The newest report in the output folder, of this command or else of either. */
export function newestReport(output: string, command?: Command): SuiteReport | undefined {
  // A name gives only the second at which its command started.
  const startOf = (file: string): string => /-(\w+)-\w+\.json$/.exec(file)![1]!
  const files = globSync(`${command ?? '*'}-*.json`, { cwd: resolve(output), absolute: true })
    .filter(isOwnReport)
    .sort((a, b) => startOf(a).localeCompare(startOf(b)))
  return files
    .filter((file) => startOf(file) === startOf(files.at(-1)!))
    .map(readReport)
    .filter((report) => 'kind' in report)
    .sort((a, b) => b.finishedAt.localeCompare(a.finishedAt))[0]
}

/** That, for `--last-failed`. */
export function lastReport(output: string, command: Command): SuiteReport {
  const newest = newestReport(output, command)
  if (newest) return newest
  throw new InputError(
    '--last-failed',
    `there is no report of ${command} in ${shortPath(output)}`,
    'run once without it, or name the same --output as then',
  )
}
