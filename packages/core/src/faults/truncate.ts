import type { ToolFault } from '../fault.ts'
import { stringify } from '../json.ts'
import { alter } from './shared/alter.ts'
import { firstHalf } from './shared/first-half.ts'
import { parts } from './shared/parts.ts'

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
  traits: {
    looksLike: 'wrong result',
    requires: 'result',
    silent: true,
    story: { outcome: 'ok', words: 'ran, and the agent got a wrong result as a success' },
    changesOnlyResult: true,
  },
  words: () => ({ message: 'result cut in half' }),
  inject: (attempt, injection) => alter(attempt, injection, cuts),
}
