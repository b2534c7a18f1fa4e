import { join } from 'node:path'
import { hashText } from '@dsh-chaos/core/internal'
import { worst, type ScenarioReport, type TestReport } from '@dsh-chaos/report-schema/internal'
import pLimit from 'p-limit'
import { VERSION } from '../history/run-report.ts'
import { allDone, assertInteger, withJob } from '../job.ts'
import { saveReport, type Saved } from '../output/save.ts'
import { loadScenario, type Scenario } from '../scenario/load.ts'
import type { ScenarioObject, Sharded, TestOptions } from '../types.ts'
import { judgeScenario } from './scenario.ts'

export const inShard = (index: number, shard: Sharded['shard']): boolean =>
  !shard || index % shard.total === shard.index - 1

function plannedRuns({ spec, kind }: Scenario, repeat = spec.repeat ?? 1): number {
  return (kind === 'live' ? 2 * repeat : 1 + repeat) + 1
}

/** Every scenario is read before any is run, so that a mistake in one costs no time. */
export async function testSuite(
  inputs: (string | ScenarioObject)[],
  options: TestOptions & Sharded = {},
): Promise<Saved<TestReport>> {
  assertInteger('repeat', options.repeat, 1, 10_000)
  const all = inputs.map(loadScenario)
  const { shard } = options
  const mine = all.filter((_, at) => inShard(at, shard))
  return withJob('test', options, async (job) => {
    const reports = new Map<Scenario, ScenarioReport>()
    const progress = {
      done: 0,
      total: mine.reduce((sum, scenario) => sum + plannedRuns(scenario, options.repeat), 0),
      failures: 0,
    }
    const advance = (runs: number): void =>
      options.onProgress?.(Object.assign({}, progress, { done: (progress.done += runs) }))
    async function judge(scenario: Scenario): Promise<void> {
      const report = await judgeScenario(job, scenario, options, () => advance(1))
      reports.set(scenario, report)
      if (report.verdict === 'FAIL') progress.failures++
      advance(plannedRuns(scenario, options.repeat) - report.runs.length)
    }
    advance(0)
    const limit = pLimit(job.workers)
    await allDone(mine.filter(({ solo }) => !solo).map((scenario) => limit(judge, scenario)))
    for (const scenario of mine.filter(({ solo }) => solo)) await judge(scenario)

    const scenarios = mine.map((scenario) => reports.get(scenario)!)
    const plan = hashText(JSON.stringify([all.map(({ name, spec }) => [name, spec]), options.seed, options.repeat]))
    const report: TestReport = {
      schemaVersion: 1,
      kind: 'test',
      version: VERSION,
      finishedAt: new Date().toISOString(),
      verdict: worst(scenarios.map(({ verdict }) => verdict)),
      findings: [],
      scenarios,
      shard: shard && { ...shard, plan },
    }
    return saveReport(report, join(job.output, job.id))
  })
}
