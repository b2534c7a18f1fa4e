import { join } from 'node:path'
import type { ExploreFailure } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { writeDerived } from '../output/derive.ts'
import { repeatCommand } from '../output/repeat-command.ts'

/** Writes a failure as a scenario of its own in `folder`, and returns it with that file named. */
export function handOver(
  scenario: Scenario,
  folder: string,
  failure: ExploreFailure,
  settings: { recovery: string; seed: string },
): ExploreFailure {
  const { code } = failure.findings[0]!
  const file = join(folder, `${code}-${failure.trial}.chaos.yml`)
  const { recovery, seed } = settings
  const comment = `Found by dsh-chaos explore. It fails with ${code} until the bug is fixed. Giving up honestly ${recovery === 'required' ? 'fails too' : 'is a pass'}.`
  writeDerived(scenario, file, comment, {
    name: `${scenario.name}: ${code}`,
    seed,
    rules: failure.rules,
    expect: { recovery },
  })
  return { ...failure, file, repeatCommand: repeatCommand('test', file, {}) }
}
