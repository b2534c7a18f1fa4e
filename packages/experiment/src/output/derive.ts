import { dirname, relative } from 'node:path'
import { isRecord, ruleSchema } from '@dsh-chaos/core/internal'
import { scenarioSchema } from '@dsh-chaos/report-schema/internal'
import { isInside, writeYaml, type Scenario } from '@dsh-chaos/scenario/internal'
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
export function plainRule(rule: object): Fields {
  const defaults = {
    ...ruleSchema.parse({ id: 'x', tool: 'x', action: 'error' }),
    id: null,
    tool: undefined,
    action: null,
  }
  return withoutDefaults(rule as Fields, defaults)
}

/** Writes a copy of a scenario with some keys changed. Its `dir` keeps every path working from the new place. */
export function writeDerived(
  scenario: Scenario,
  file: string,
  comment: string,
  changes: Fields & { expect?: Fields },
): void {
  const { spec, checks, dir } = scenario
  const written = (kind: 'done' | 'safe'): unknown[] =>
    spec.expect[kind].filter((given) => !checks.some(({ call, command }) => call && command === given))
  const together = isInside(dir, file) || (isInside(process.cwd(), dir) && isInside(process.cwd(), file))
  const whole = {
    name: undefined,
    dir: undefined,
    ...(spec as Fields),
    $schema: undefined,
    repeat: undefined,
    rules: spec.rules.map(plainRule),
    timeout: spec.timeout % 1000 === 0 ? `${spec.timeout / 1000}s` : `${spec.timeout}ms`,
    ...changes,
    expect: { ...spec.expect, done: written('done'), safe: written('safe'), passRate: undefined, ...changes.expect },
  }
  const fields = { ...whole, dir: together ? relative(dirname(file), dir) || '.' : dir }
  const defaults = { ...scenarioSchema.parse({ task: 'x' }), task: undefined, timeout: '120s' }
  const lost = checks.some(({ call }) => call)
    ? '# Checks that were functions are left out: add commands for them.\n'
    : ''
  writeAtomic(
    file,
    `# ${comment}\n# If you move this file, point \`dir\` at the same folder.\n${lost}${writeYaml(withoutDefaults(fields, defaults))}`,
  )
}
