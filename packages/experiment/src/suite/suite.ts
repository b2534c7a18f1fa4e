import { join } from 'node:path'
import { hashText } from '@dsh-chaos/core/internal'
import { worst, type ScenarioReport, type TestReport } from '@dsh-chaos/report-schema/internal'
import type { Scenario, ScenarioObject } from '@dsh-chaos/scenario/internal'
import { readScenarios } from '../backends.ts'
import { mapSettled } from '../concurrent.ts'
import { assertInteger, withContext } from '../context.ts'
import { saveReport, type Saved } from '../output/save.ts'
import { judgeScenario } from '../trial/test-scenario.ts'
import type { Sharded, TestOptions } from '../types.ts'
import { VERSION } from '../version.ts'
import { inShard } from './shard.ts'

function plannedRuns({ spec, kind }: Scenario, repeat = spec.repeat ?? 1): number {
  return (kind === 'live' ? 2 * repeat : 1 + repeat) + 1
}

/** Every scenario is read before any is run, so that a mistake in one costs no time. */
export async function testSuite(
  inputs: (string | ScenarioObject)[],
  options: TestOptions & Sharded = {},
): Promise<Saved<TestReport>> {
  assertInteger('repeat', options.repeat, 1, 10_000)
  const all = inputs.flatMap((input) => readScenarios(input, options))
  const { shard } = options
  const mine = all.filter((_, at) => inShard(at, shard))
  return withContext('test', options, async (context) => {
    const reports = new Map<Scenario, ScenarioReport>()
    const progress = {
      done: 0,
      total: mine.reduce((sum, scenario) => sum + plannedRuns(scenario, options.repeat), 0),
      failures: 0,
    }
    const advance = (runs: number): void =>
      options.onProgress?.(Object.assign({}, progress, { done: (progress.done += runs) }))
    async function judge(scenario: Scenario): Promise<void> {
      const report = await judgeScenario(context, scenario, options, () => advance(1))
      reports.set(scenario, report)
      if (report.verdict === 'FAIL') progress.failures++
      advance(plannedRuns(scenario, options.repeat) - report.runs.length)
    }
    advance(0)
    await mapSettled(
      mine.filter(({ solo }) => !solo),
      context.workers,
      judge,
    )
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
    return saveReport(report, join(context.output, context.id))
  })
}
