// Works out `replies: auto` for a scenario that has a script of its own, by making its baseline until that passes.
import { stringify } from '@dsh-chaos/core/internal'
import { judgeBaseline, readTrace } from '@dsh-chaos/judge/internal'
import { fitReplies } from '@dsh-chaos/learn/internal'
import type { ScenarioSpec } from '@dsh-chaos/report-schema/internal'
import { ServiceError } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { RunContext } from '../context.ts'
import { observe } from '../trial/observe.ts'
import { prepareScenario } from '../trial/prepare.ts'
import { errorTextsOf } from '../trial/refusals.ts'
import { standInsFor, withFixedReplies } from './stand-ins.ts'
import { LEARNING_MS } from './tools.ts'

export async function learnReplies(context: RunContext, scenario: Scenario): Promise<ScenarioSpec['http']> {
  const standIns = standInsFor(scenario)
  context.options.onNotice?.('Making runs with no fault, to find replies that work…')
  const options = { ...context.options, includeOutput: true, onNotice: undefined }
  const prepared = await prepareScenario({ ...context, options }, scenario, { standIn: standIns.answer })
  const due = performance.now() + LEARNING_MS
  async function attempt(): Promise<{ failed: boolean; text: string }> {
    try {
      const seen = await observe(prepared, { mode: 'baseline', rules: [], seed: prepared.seed }, { keep: false })
      const calls = readTrace(seen).attempts.filter(({ tool, service }) => tool && !service)
      const errors = calls.filter(({ outcome, reply }) => outcome !== 'ok' || reply?.isPlainError)
      const failed = judgeBaseline(prepared.criteria, seen).length > 0 || calls.some(({ reply }) => reply?.isPlainError)
      const results = (errors.length > 0 && failed ? errors : calls).map(({ result }) => result)
      return { failed, text: (failed && errors.length === 0 ? errorTextsOf(seen) : results).join('\n') }
    } catch (error) {
      if (!(error instanceof ServiceError)) throw error
      return { failed: true, text: error.problem.message }
    }
  }
  const about = stringify(scenario.model?.script)
  if (!prepared.runner.problem)
    await fitReplies({ standIns, attempt, about, isOver: () => performance.now() > due, probes: true })
  return withFixedReplies(scenario, standIns)
}
