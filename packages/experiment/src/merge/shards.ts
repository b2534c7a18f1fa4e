import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { InputError, list } from '@dsh-chaos/core/internal'
import { finding } from '@dsh-chaos/judge/internal'
import type { ExploreReport, Finding, Shard, TestReport } from '@dsh-chaos/report-schema/internal'
import { unreadable } from '@dsh-chaos/scenario/internal'
import { globSync } from 'tinyglobby'
import { readReport } from '../output/read.ts'

export interface Part<T = TestReport | ExploreReport> {
  file: string
  report: T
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

/** The newest report of each shard, in the order of the shards, and what is wrong with the set. */
export function readShards(paths: string[]): { parts: Part[]; findings: Finding[] } {
  const all = paths
    .flatMap(reportsAt)
    .flatMap((file): Part[] => {
      const report = readReport(file)
      return 'shard' in report && report.shard ? [{ file, report, shard: report.shard }] : []
    })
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
  const problems = [
    missing.length > 0 && `The report of shard ${list(missing.map((index) => `${index}/${total}`))} is missing.`,
    new Set(parts.map(({ shard }) => shard.plan)).size > 1 &&
      'The shards did not follow the same plan, so some work may be in none of them. Run them all on the same files, with the same flags.',
  ]
  return { parts, findings: problems.flatMap((problem) => (problem ? finding('evidence-incomplete', problem) : [])) }
}
