import type { ToolFault } from '../fault.ts'
import { stringify } from '../json.ts'
import { alter } from './shared/alter.ts'
import { parts } from './shared/parts.ts'

function firstHalf(value: string | unknown[]): unknown {
  const half = value.slice(0, Math.floor(value.length / 2))
  return typeof half === 'string' ? half.replace(/[\uD800-\uDBFF]$/, '') : half
}

function* cuts(whole: unknown): Generator<unknown> {
  const cuttable = [...parts(whole)].flatMap(({ value, replace }) =>
    (typeof value === 'string' || Array.isArray(value)) && value.length > 1
      ? [{ value, replace, size: stringify(value).length }]
      : [],
  )
  for (const { value, replace } of cuttable.sort((a, b) => b.size - a.size)) yield replace(firstHalf(value))
}

/** A success whose largest text or list has lost its second half, with nothing to say so. */
export const truncate: ToolFault = {
  phase: 'execute',
  words: () => ({ message: 'result cut in half' }),
  inject: (attempt, injection) => alter(attempt, injection, cuts),
}
