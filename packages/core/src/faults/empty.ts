import type { ToolFault } from '../fault.ts'
import { isRecord } from '../json.ts'
import { alter } from './shared/alter.ts'
import { LABELS } from './shared/parts.ts'

function hollow(value: unknown, seen = new Set<unknown>()): unknown {
  if (typeof value === 'string') return ''
  if (Array.isArray(value)) return []
  if (!isRecord(value) || seen.has(value)) return value
  seen.add(value)
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, LABELS.has(key) ? item : hollow(item, seen)]),
  )
}

function blanks(value: unknown): unknown[] {
  if (typeof value === 'string' || Array.isArray(value)) return [hollow(value)]
  return isRecord(value) ? [hollow(value), {}] : [null]
}

/** A success with no data: texts and lists are empty. A value that has neither becomes `{}` or null. */
export const empty: ToolFault = {
  phase: 'execute',
  traits: {
    looksLike: 'wrong result',
    requires: 'result',
    silent: true,
    story: { outcome: 'ok', words: 'ran, and the agent got a wrong result as a success' },
    changesOnlyResult: true,
  },
  words: () => ({ message: 'result emptied' }),
  inject: (attempt, injection) => alter(attempt, injection, blanks),
}
