import { join } from 'node:path'
import { InputError } from '@dsh-chaos/core/internal'
import type { ExploreReport } from '@dsh-chaos/report-schema/internal'
import type { ScenarioObject } from '@dsh-chaos/scenario/internal'
import { readScenarios } from '../backends.ts'
import { withContext } from '../context.ts'
import { searchScenario, validateSearch } from '../explore/explore.ts'
import { saveReport, type Saved } from '../output/save.ts'
import type { ExploreOptions, Sharded } from '../types.ts'

export async function exploreScenario(
  input: string | ScenarioObject,
  options: ExploreOptions & Sharded = {},
): Promise<Saved<ExploreReport>> {
  const [scenario, another] = readScenarios(input, options)
  if (another) throw new InputError('explore', 'a search takes one agent', 'choose one with --agent')
  validateSearch(scenario!, options)
  return withContext('explore', options, async (context) =>
    saveReport(await searchScenario(context, scenario!, options), join(context.output, context.id)),
  )
}
