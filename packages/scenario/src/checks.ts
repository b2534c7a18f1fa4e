import { didYouMean, InputError, isRecord, rangeWords, type Source } from '@dsh-chaos/core/internal'
import type { CheckSpec, Expect } from '@dsh-chaos/report-schema/internal'
import { flawOf } from './flaws/flaw.ts'
import { writesNothing } from './programs.ts'
import type { Check, CheckFunction, ScenarioObject, Service, TcpService } from './scenario.ts'

const KINDS = ['done', 'safe'] as const

/** The schema knows no functions, so each goes through it as a label. */
export function labelFunctions(input: ScenarioObject, functions: Map<string, CheckFunction>): unknown {
  if (!isRecord(input) || !isRecord(input.expect)) return input
  const label = (check: unknown): unknown => {
    if (typeof check !== 'function') return check
    const name = `function ${functions.size + 1}${check.name ? ` (${check.name})` : ''}`
    functions.set(name, check as CheckFunction)
    return name
  }
  const { expect } = input
  return {
    ...input,
    expect: { ...expect, ...Object.fromEntries(KINDS.map((kind) => [kind, [expect[kind] ?? []].flat().map(label)])) },
  }
}

function fileWords({ service, file = service, run, sql, exists, contains, lines }: CheckSpec): string {
  const text = JSON.stringify(contains)
  const parts = [
    exists !== undefined && (exists ? 'exists' : 'does not exist'),
    lines &&
      `has ${rangeWords(lines)} line${(lines.max ?? lines.min) === 1 ? '' : 's'}${contains ? ` with ${text}` : ''}`,
    !lines && contains && `contains ${text}`,
  ]
  const subject = file === undefined ? `the output of \`${run}\`` : sql ? `\`${sql}\` on ${file}` : file
  return `${subject} ${parts.filter(Boolean).join(' and ')}`
}

function checkOf(kind: Check['kind'], given: string | CheckSpec, call: CheckFunction | undefined): Check {
  if (typeof given === 'string')
    return { kind, command: given, ...(call ? { call } : { run: given }), onlyReads: !call && writesNothing(given) }
  const { name, run, file, service, ...wanted } = given
  if (service) return { kind, name, command: fileWords(given), service: { name: service, ...wanted }, onlyReads: true }
  const output = file === undefined && (wanted.lines ?? wanted.contains) ? wanted : undefined
  const command = output ? fileWords(given) : [file && fileWords(given), run].filter(Boolean).join('; ')
  return {
    kind,
    name,
    command,
    run,
    output,
    file: file === undefined ? undefined : { path: file, ...wanted },
    onlyReads: writesNothing(run ?? ''),
  }
}

export function checksOf(expect: Expect, functions: Map<string, CheckFunction>): Check[] {
  const checks = KINDS.flatMap((kind) =>
    expect[kind].map((given) => checkOf(kind, given, typeof given === 'string' ? functions.get(given) : undefined)),
  )
  return checks.map((check) => ({ ...check, flaw: flawOf(check, checks) }))
}

/** Throws for a check on a service whose records we cannot read. */
export function checkServicesOf(expect: Expect, http: Service[], services: TcpService[], source: Source): void {
  const names = [...http, ...services].map(({ name }) => name)
  for (const kind of KINDS)
    for (const [at, given] of expect[kind].entries()) {
      if (typeof given === 'string' || !given.service) continue
      const { service, sql } = given
      const refusal = (key: string, problem: string, fix: string): InputError =>
        new InputError(source.locate(['expect', kind, at, key]), problem, fix)
      const own = services.find(({ name }) => name === service)
      if (!names.includes(service))
        throw refusal(
          'service',
          `there is no service "${service}".${didYouMean(service, names)}`,
          names.length > 0 ? `use one of: ${names.join(', ')}` : 'name one under `services` or `http`',
        )
      if (own?.to)
        throw refusal('service', 'a server of your own cannot be read', 'use `run`, with a command that asks it')
      if (sql && own?.kind !== 'postgres') throw refusal('sql', `"${service}" is not PostgreSQL`, 'use `contains`')
    }
}
