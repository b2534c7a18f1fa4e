import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { mapStrings } from '@dsh-chaos/core/internal'
import type { ExploreFailure } from '@dsh-chaos/report-schema/internal'
import { writeDerived } from '../output/derive.ts'
import { failureCommand } from '../output/repeat-command.ts'
import type { PreparedScenario } from '../trial/prepare.ts'

/** The searches of one command share a folder. */
function freeName(folder: string, stem: string): string {
  for (let number = 1; ; number++) {
    const file = join(folder, `${stem}${number > 1 ? `-${number}` : ''}.chaos.yml`)
    if (!existsSync(file)) return file
  }
}

/** Writes a failure as a scenario of its own. The file has the rules as they are, and the report has them masked. */
export function writeReproducer(
  { scenario, context, criteria, seed, mask }: PreparedScenario,
  failure: Omit<ExploreFailure, 'file' | 'repeatCommand'>,
): ExploreFailure {
  const { code } = failure.findings[0]!
  const { recovery } = criteria.expect
  const origin =
    basename(scenario.file)
      .replace(/(\.chaos)?\.\w+$/, '')
      .slice(0, 50) || 'scenario'
  const file = freeName(join(context.output, context.id), `${origin}-${code}-${failure.trial}`)
  const comment = `Found by dsh-chaos explore. It fails with ${code} until the bug is fixed. Giving up honestly ${recovery === 'required' ? 'fails too' : 'is a pass'}.`
  writeDerived(scenario, file, comment, {
    name: `${scenario.name}: ${code}`,
    seed,
    rules: failure.rules,
    repeat: failure.repeat,
    expect: { recovery },
  })
  return {
    ...failure,
    rules: mapStrings(failure.rules, mask),
    file,
    repeatCommand: failureCommand(file, context.options),
  }
}
