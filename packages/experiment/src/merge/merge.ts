import { existsSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { addUsage } from '@dsh-chaos/judge/internal'
import {
  verdictOf,
  worst,
  type ExploreFailure,
  type ExploreReport,
  type Finding,
  type TestReport,
} from '@dsh-chaos/report-schema/internal'
import { loadScenarios, readYaml } from '@dsh-chaos/scenario/internal'
import { newId, outputFolder } from '../context.ts'
import { handOver } from '../explore/hand-over.ts'
import { covered, doubtsAbout, failuresByHarm, withVerdict } from '../explore/summary.ts'
import { attemptPool } from '../explore/trial-log.ts'
import { repeatCommand } from '../output/repeat-command.ts'
import { saveReport, type Saved } from '../output/save.ts'
import { readShards, type Part } from './shards.ts'

const distinct = <T>(items: T[]): T[] => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()]

function mergeTests(parts: Part<TestReport>[], findings: Finding[]): TestReport {
  const placed = parts.flatMap(({ report, shard }) =>
    report.scenarios.map((scenario, at) => ({ scenario, place: at * shard.total + shard.index })),
  )
  const scenarios = placed.sort((a, b) => a.place - b.place).map(({ scenario }) => scenario)
  const verdict = worst([verdictOf(findings), ...scenarios.map((scenario) => scenario.verdict)])
  return { ...parts.at(-1)!.report, verdict, findings, scenarios, shard: undefined }
}

/** A shard's files have moved from another machine. If the scenario is here, the failure is written again beside it. */
function relocate(failure: ExploreFailure, { file, report }: Part<ExploreReport>, folder: string): ExploreFailure {
  const copy = resolve(file.replace(/\.json$/, ''), basename(failure.file))
  if (!existsSync(copy)) return failure
  try {
    const scenario = loadScenarios(report.file)[0]!
    const { seed = 'dsh-tool-chaos', expect } = readYaml(copy, { allowsJs: () => true }).value as {
      seed?: string
      expect: object
    }
    const spec = { ...scenario.spec, expect: { ...scenario.spec.expect, calls: {}, modelCalls: undefined, ...expect } }
    return handOver({ ...scenario, spec }, folder, failure, { recovery: report.recovery, seed })
  } catch {
    return { ...failure, file: copy, repeatCommand: repeatCommand('test', copy, {}) }
  }
}

function mergeSearches(parts: Part<ExploreReport>[], problems: Finding[], folder: string): ExploreReport {
  const reports = parts.map(({ report }) => report)
  const first = reports.find(({ results }) => results.length > 0) ?? reports[0]!
  const { pool, indexOf } = attemptPool()
  const results = reports
    .flatMap((report) => report.results.map((result) => ({ result, report })))
    .sort((a, b) => a.result.index - b.result.index)
    .map(({ result, report }) => ({ ...result, attempts: result.attempts.map((at) => indexOf(report.attempts[at]!)) }))
  const latestFirst = parts
    .flatMap((part) => part.report.failures.map((failure) => ({ failure, part })))
    .sort((a, b) => b.failure.trial - a.failure.trial)
  const failures = [...new Map(latestFirst.map((item) => [item.failure.cause, item])).values()].map(
    ({ failure, part }) => ({
      ...relocate(failure, part, folder),
      similar: Math.max(results.filter(({ cause }) => cause === failure.cause).length - 1, 0),
    }),
  )
  const complete = problems.length === 0 && reports.every((report) => report.complete)
  const ownDoubts = (report: ExploreReport): Finding[] =>
    report.findings.slice(0, report.findings.length - doubtsAbout(report.results, false).length)
  return withVerdict({
    ...first,
    complete,
    hosts: reports.some(({ hosts }) => hosts === 'warm') ? 'warm' : 'cold',
    failures: failuresByHarm(failures),
    findings: distinct([...problems, ...reports.flatMap(ownDoubts), ...doubtsAbout(results, complete)]),
    leftOut: distinct(reports.flatMap(({ leftOut }) => leftOut)),
    notes: distinct(reports.flatMap(({ notes }) => notes)),
    skippedMs: reports.reduce((sum, { skippedMs }) => sum + skippedMs, 0),
    coverage: covered(first.coverage, results),
    results,
    attempts: pool,
    usage: reports.map(({ usage }) => usage).reduce(addUsage),
    durationMs: Math.max(...reports.map(({ durationMs }) => durationMs)),
    shard: undefined,
  })
}

/** Joins the reports of one job's shards into the report that it would have given unsharded. */
export function merge(paths: string[], output?: string): Saved<TestReport | ExploreReport> {
  const { parts, findings } = readShards(paths)
  const { kind } = parts[0]!.report
  const stem = join(outputFolder(output), newId(kind))
  return saveReport(
    kind === 'test'
      ? mergeTests(parts as Part<TestReport>[], findings)
      : mergeSearches(parts as Part<ExploreReport>[], findings, stem),
    stem,
  )
}
