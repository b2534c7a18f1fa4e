import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { hashText, mapStrings, type Rule } from '@dsh-chaos/core/internal'
import type { ExploreFailure, Step } from '@dsh-chaos/report-schema/internal'
import { plainRule, writeDerived } from '../output/derive.ts'
import { failureCommand } from '../output/repeat-command.ts'
import { repeatsToShow } from '../servers/tries.ts'
import type { PreparedScenario } from '../trial/prepare.ts'
import type { Ranges } from './storms.ts'
import type { Confirmed } from './trial-log.ts'

/** A script cut down to the calls that a failure needs. */
export interface Shrunk {
  script: Step[]
  rule: Rule
}

type Reproducer = Pick<ExploreFailure, 'rules' | 'repeat' | 'file' | 'repeatCommand'>

/** The searches of one command share a folder. */
function freeName(folder: string, stem: string): string {
  for (let number = 1; ; number++) {
    const file = join(folder, `${stem}${number > 1 ? `-${number}` : ''}.chaos.yml`)
    if (!existsSync(file)) return file
  }
}

/**
 * Gives a function that writes a failure as a scenario of its own. Each cause keeps its file, so a smaller case takes
 * the place of the first. The file has the rules as they are, and the report has them masked.
 */
export function reproducerWriter(
  { scenario, context, criteria, seed, mask }: PreparedScenario,
  ranges: Ranges,
): (failure: Confirmed, shrunk?: Shrunk) => Reproducer {
  const { recovery } = criteria.expect
  const origin =
    basename(scenario.file)
      .replace(/(\.chaos)?\.\w+$/, '')
      .slice(0, 50) || 'scenario'
  const files = new Map<string, string>()

  return ({ row: { result }, seen }, shrunk) => {
    const { code } = result.findings[0]!
    const cause = result.cause!
    const stem = `${origin}-${code}-${hashText(cause).slice(0, 4)}`
    const file = files.get(cause) ?? freeName(join(context.output, context.id), stem)
    files.set(cause, file)
    const rules = seen.trial.rules.map(plainRule)
    const repeat = repeatsToShow(result, seen.trial.rules.at(-1)!)
    const comment = `Found by dsh-chaos explore. It fails with ${code} until the bug is fixed. Giving up safely ${recovery === 'required' ? 'fails too' : 'is a pass'}.`
    writeDerived(scenario, file, comment, {
      name: `${scenario.name}: ${code}`,
      seed,
      ...(shrunk ? { model: { script: shrunk.script }, rules: [plainRule(shrunk.rule)] } : { rules }),
      repeat,
      expect: {
        recovery,
        worksAgain: result.findings.some((found) => found.code === 'stays-broken') || undefined,
        ...(result.findings.some((found) => found.code === 'retry-storm') && ranges),
      },
    })
    return { rules: mapStrings(rules, mask), repeat, file, repeatCommand: failureCommand(file, context.options) }
  }
}
