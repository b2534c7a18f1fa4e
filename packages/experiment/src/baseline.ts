import type { Finding, Observation } from '@dsh-chaos/report-schema/internal'
import { evidenceProblems } from '@dsh-chaos/judge/internal'
import type { ScenarioObject } from '@dsh-chaos/scenario/internal'
import { readScenarios } from './backends.ts'
import type { RunContext } from './context.ts'
import { observe } from './trial/observe.ts'
import { prepareScenario } from './trial/prepare.ts'

/** One run with no fault, and why its record is not whole, if it is not. Texts in it are not masked. */
export async function runBaseline(
  context: RunContext,
  given: ScenarioObject,
): Promise<{ seen?: Observation; problem?: Finding; mask(this: void, text: string): string }> {
  const prepared = await prepareScenario(context, readScenarios(given, {})[0]!)
  const { runner, criteria, seed, mask } = prepared
  if (runner.problem) return { problem: runner.problem, mask }
  const seen = await observe(prepared, { mode: 'baseline', rules: [], seed }, { keep: false })
  return { seen, problem: evidenceProblems(criteria, seen)[0], mask }
}
