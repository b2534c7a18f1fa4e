import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { groupBy, InputError, list } from '@dsh-chaos/core/internal'
import { finding } from '@dsh-chaos/judge/internal'
import {
  entriesOf,
  type ExploreReport,
  type Finding,
  type Shard,
  type SuiteReport,
} from '@dsh-chaos/report-schema/internal'
import { unreadable } from '@dsh-chaos/scenario/internal'
import { globSync } from 'tinyglobby'
import { isOwnReport, readReport } from '../output/read.ts'
import { unfinishedIn } from './unfinished.ts'

export interface Part {
  file: string
  report: SuiteReport
  shard: Shard
}

function reportsAt(path: string): string[] {
  try {
    return statSync(path).isDirectory()
      ? globSync('**/{test,explore}-*.json', {
          cwd: resolve(path),
          absolute: true,
          dot: true,
          ignore: '**/node_modules/**',
        })
      : [path]
  } catch (error) {
    // A shard that failed early leaves no folder, and must count as missing.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return []
    throw unreadable(path, error)
  }
}

/** A file that was only found in a folder, and has not a name of ours, may be another program's. */
function readPart(file: string, isNamed: boolean): Part[] {
  try {
    const report = readReport(file)
    return 'shard' in report && report.shard ? [{ file, report, shard: report.shard }] : []
  } catch (error) {
    if (isNamed || isOwnReport(file) || !(error instanceof InputError)) throw error
    return []
  }
}

/** For each search of the job, what each shard says of it. */
export function searchesAcross(parts: Part[]): ExploreReport[][] {
  const placed = parts.flatMap(({ report }) => entriesOf(report).map((entry, at) => ({ entry, at })))
  return [...groupBy(placed, ({ entry, at }) => `${at} ${entry.name}`).values()].map((group) =>
    group.map(({ entry }) => entry).filter((entry) => 'results' in entry),
  )
}

function havePlansInCommon(parts: Part[]): boolean {
  const plans = searchesAcross(parts).map((shards) =>
    shards.flatMap(({ shard, skipped }) => (skipped === undefined ? shard?.plan : [])),
  )
  return [parts.map(({ shard }) => shard.plan), ...plans].every((some) => new Set(some).size <= 1)
}

/** The newest report of each shard, in the order of the shards, and what is wrong with the set. */
export function readShards(paths: string[]): { parts: Part[]; findings: Finding[] } {
  const all = paths
    .flatMap(reportsAt)
    .flatMap((file) => readPart(file, paths.includes(file)))
    .sort((a, b) => a.report.finishedAt.localeCompare(b.report.finishedAt))
  const [first] = all
  if (!first)
    throw new InputError(
      '',
      `no report of a shard was found in ${list(paths)}`,
      'name the output folders of runs that were given --shard I/N',
    )
  const jobOf = ({ report, shard }: Part): string =>
    `${report.kind}${report.kind === 'explore' ? ` of "${report.name}"` : ''} in ${shard.total} shards`
  const other = all.find((part) => jobOf(part) !== jobOf(first))
  if (other)
    throw new InputError(
      other.file,
      `this is from another job (${jobOf(other)}) than ${first.file} (${jobOf(first)})`,
      "merge each job's shards on their own",
    )
  const parts = [...new Map(all.map((part) => [part.shard.index, part])).values()].sort(
    (a, b) => a.shard.index - b.shard.index,
  )
  const { total } = first.shard
  const missing = Array.from({ length: total }, (_, at) => at + 1).filter(
    (index) => !parts.some(({ shard }) => shard.index === index),
  )
  const unfinished = paths.flatMap(unfinishedIn).filter((shard) => shard.endsWith(`/${total}`))
  const problems = [
    unfinished.length > 0 &&
      `The last run of shard ${list(unfinished)} did not finish, so any report of it is stale. Run it again.`,
    missing.length > 0 && `The report of shard ${list(missing.map((index) => `${index}/${total}`))} is missing.`,
    !havePlansInCommon(parts) &&
      'The shards did not follow the same plan, so some work may be in none of them. Run them all on the same files, with the same flags.',
  ]
  return { parts, findings: problems.flatMap((problem) => (problem ? finding('evidence-incomplete', problem) : [])) }
}
