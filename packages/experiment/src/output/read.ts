import { basename } from 'node:path'
import { formatPath, InputError, isRecord } from '@dsh-chaos/core/internal'
import type { Report } from '@dsh-chaos/render'
import {
  exploreReportSchema,
  exploreSuiteReportSchema,
  runReportSchema,
  testReportSchema,
} from '@dsh-chaos/report-schema/internal'
import { readText } from '@dsh-chaos/scenario/internal'

const NAME_ONE = 'name a .json file that dsh-chaos wrote'
const UPGRADE = 'upgrade dsh-chaos to read it'

const SCHEMAS = {
  test: testReportSchema,
  explore: exploreReportSchema,
  'explore-suite': exploreSuiteReportSchema,
  run: runReportSchema,
}

/** Whether it is named as `test` and `explore` name their JSON. */
export const isOwnReport = (file: string): boolean => /^(test|explore)-\d{8}T\d{6}-[\da-f]+\.json$/.test(basename(file))

/** Earlier versions stored a finding's fix at the end of its message, and a run's on a line of its own. */
const STORED_FIX = '\n  fix: '

function migrated(key: string, value: unknown): unknown {
  if (key === 'summary' && typeof value === 'string') return value.replaceAll(STORED_FIX, ' Fix: ')
  if (key !== 'findings' || !Array.isArray(value)) return value
  return value.map((found: unknown) => {
    if (!isRecord(found) || typeof found.message !== 'string' || 'fix' in found) return found
    const [message, ...fixes] = found.message.split(STORED_FIX)
    return { ...found, message, ...(fixes.length > 0 && { fix: fixes.join('; ') }) }
  })
}

/** Reads any report that this or an earlier version wrote. Fields that it does not know are skipped. */
export function readReport(file: string): Report {
  const text = readText(file, { maxMiB: 256 })
  let value: unknown
  try {
    // A reviver is called for every value, and few reports need it.
    value = JSON.parse(text, text.includes(STORED_FIX.slice(1)) ? migrated : undefined)
  } catch {
    const problem =
      text.trim() === ''
        ? 'the file is empty'
        : /^\s*\{/.test(text)
          ? 'this report is damaged or cut short: it is not valid JSON'
          : 'this is not JSON'
    throw new InputError(file, problem, NAME_ONE)
  }
  if (!isRecord(value) || typeof value.schemaVersion !== 'number')
    throw new InputError(file, 'this is not a dsh-chaos report: it has no schemaVersion', NAME_ONE)
  if (value.schemaVersion > 1)
    throw new InputError(file, `this report is from a newer version (schemaVersion ${value.schemaVersion})`, UPGRADE)
  const { kind = 'scenarios' in value ? 'test' : 'run' } = value
  const [, schema] = Object.entries(SCHEMAS).find(([known]) => known === kind) ?? []
  if (!schema)
    throw new InputError(file, `this report is of a kind that only a newer version knows (${String(kind)})`, UPGRADE)
  const { data, error } = schema.safeParse(value)
  if (data) return data
  throw new InputError(
    file,
    `this report is damaged: ${formatPath(error.issues[0]!.path)} is missing or not valid`,
    'run the command again for a new one',
  )
}
