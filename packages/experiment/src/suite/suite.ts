import { join } from 'node:path'
import { suiteVerdict } from '@dsh-chaos/judge/internal'
import type { ScenarioReport, TestReport } from '@dsh-chaos/report-schema/internal'
import { mapSettled } from '../concurrent.ts'
import { assertInteger, runsAlone, withContext } from '../context.ts'
import { testCommand } from '../output/repeat-command.ts'
import { saveReport, type Saved } from '../output/save.ts'
import { judgeScenario } from '../trial/test-scenario.ts'
import type { SuiteOptions, TestOptions } from '../types.ts'
import { reportHead } from './head.ts'
import { optionsFor, ownShare, planOf, selectMembers, type Inputs, type Member } from './select.ts'
import { createTracker } from './tracker.ts'

type Options = TestOptions & SuiteOptions

function plannedRuns({ scenario: { spec, kind } }: Member, repeat = spec.repeat ?? 1): number {
  return spec.skip === undefined ? (kind === 'live' ? 2 * repeat : 1 + repeat) + 1 : 0
}

/** Judges these scenarios, or a shard's part of them, and writes the report. */
export async function testMembers(all: Member[], options: Options): Promise<Saved<TestReport>> {
  assertInteger('repeat', options.repeat, 1, 10_000)
  assertInteger('trial', options.trial, 1, 10_000)
  const members = ownShare(all, options)
  const tracker = createTracker('test', options)
  return withContext('test', options, async (context) => {
    let total = members.reduce((sum, member) => sum + plannedRuns(member, options.repeat), 0)
    let done = 0
    const advance = (runs: number): void => {
      done += runs
      options.onProgress?.({ done, total: Math.max(total, done), failures: tracker.failures })
    }
    const hasSpareWorker = members.length < context.workers
    const entries = new Map<Member, ScenarioReport>()
    async function judge(member: Member): Promise<void> {
      context.signal.throwIfAborted()
      const { scenario } = member
      const own = optionsFor(member, options)
      let made = 0
      function onRun(): void {
        made++
        advance(1)
      }
      const notRun = tracker.notRun(member)
      const entry = notRun
        ? { ...notRun, runs: [], histories: [], plugins: [], repeatCommand: testCommand(scenario, own) }
        : tracker.add(member, await judgeScenario(context, scenario, own, { onRun, hasSpareWorker }))
      entries.set(member, entry)
      // It may have made fewer runs than were planned, or more.
      total += made - plannedRuns(member, options.repeat)
      advance(0)
    }
    advance(0)
    await mapSettled(
      members.filter(({ scenario }) => !runsAlone(scenario, context)),
      context.workers,
      judge,
    )
    for (const member of members.filter(({ scenario }) => runsAlone(scenario, context))) await judge(member)

    const scenarios = members.map((member) => entries.get(member)!)
    const { shard, seed, repeat } = options
    const report: TestReport = {
      ...reportHead(options),
      kind: 'test',
      verdict: suiteVerdict(scenarios, []),
      findings: [],
      scenarios,
      shard: shard && { ...shard, plan: planOf(all, [seed, repeat]) },
    }
    return saveReport(report, join(context.output, context.id))
  })
}

export async function testSuite(inputs: Inputs, options: Options = {}): Promise<Saved<TestReport>> {
  return testMembers(selectMembers(inputs, 'test', options), options)
}
