import { basename, dirname, join, relative } from 'node:path'
import { faultFor, isRecord, ruleSchema, type Rule } from '@dsh-chaos/core/internal'
import { scenarioSchema } from '@dsh-chaos/report-schema/internal'
import { readText, readYaml, writeYaml, type Scenario } from '@dsh-chaos/scenario/internal'
import { writeAtomic } from './write.ts'

type Fields = Record<string, unknown>

function withoutDefaults(value: Fields, defaults: Fields): Fields {
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => {
      if (JSON.stringify(item) === JSON.stringify(defaults[key])) return []
      return [[key, isRecord(item) && isRecord(defaults[key]) ? withoutDefaults(item, defaults[key]) : item]]
    }),
  )
}

/** A rule as a person would write it. */
export function plainRule(rule: Rule): Fields {
  const delayMs = faultFor(rule)?.delayMs
  const defaults = {
    ...ruleSchema.parse({ id: 'x', tool: 'x', action: 'error' }),
    ...(delayMs && { delayMs }),
    id: null,
    tool: undefined,
    action: null,
  }
  return withoutDefaults({ ...rule }, defaults)
}

/** The keys that a scenario had for the others in its list of agents. With one agent, they would be refused. */
function forOtherAgents({ agent: { name } }: Scenario): Fields {
  return {
    ...(name !== 'dsh' && { plugins: undefined, patches: undefined, profile: undefined }),
    ...((name === 'dsh' || name === 'direct') && { provider: undefined }),
  }
}

/** Relative, so that it holds in another clone. */
const dirFrom = (file: string, dir: string): string => relative(dirname(file), dir) || '.'

/** Writes a copy of a scenario with some keys changed. Its `dir` keeps every path working from the new place. */
export function writeDerived(
  scenario: Scenario,
  file: string,
  comment: string,
  changes: Fields & { expect?: Fields },
): void {
  const { written: spec, checks, dir } = scenario
  const written = (kind: 'done' | 'safe'): unknown[] =>
    spec.expect[kind].filter((given) => !checks.some(({ call, command }) => call && command === given))
  const whole = {
    name: undefined,
    dir: undefined,
    ...(spec as Fields),
    $schema: undefined,
    repeat: undefined,
    skip: undefined,
    knownFailure: undefined,
    ...forOtherAgents(scenario),
    rules: spec.rules.map(plainRule),
    timeout: spec.timeout % 1000 === 0 ? `${spec.timeout / 1000}s` : `${spec.timeout}ms`,
    ...changes,
    expect: { ...spec.expect, done: written('done'), safe: written('safe'), passRate: undefined, ...changes.expect },
  }
  const fields = { ...whole, dir: dirFrom(file, dir) }
  const defaults = { ...scenarioSchema.parse({ task: 'x' }), task: undefined, timeout: '120s' }
  const lost = checks.some(({ call }) => call)
    ? '# Checks that were functions are left out: add commands for them.\n'
    : ''
  writeAtomic(
    file,
    `# ${comment}\n# \`dir\` leads from this file to the folder that its paths start from. To keep the file, move it there and delete \`dir\`.\n${lost}${writeYaml(withoutDefaults(fields, defaults))}`,
  )
}

/** Writes a derived scenario again in `folder`, with its paths starting from `dir`. It gives the new file. */
export function moveDerived(from: string, folder: string, dir: string): string {
  const file = join(folder, basename(from))
  const [comments] = /^(#.*\n)*/.exec(readText(from))!
  const fields = readYaml(from, { allowsJs: () => true }).value as Fields
  writeAtomic(file, comments + writeYaml({ ...fields, dir: dirFrom(file, dir) }))
  return file
}
