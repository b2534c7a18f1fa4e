import type { ToolFault } from '../fault.ts'
import { alter } from './shared/alter.ts'
import { parts } from './shared/parts.ts'

const DEFAULT_BYTES = 1_000_000
const FILLER = '\nThis line is one of very many, and it holds nothing that the task needs.'

function* padded(whole: unknown, bytes: number): Generator<unknown> {
  const texts = [...parts(whole)].flatMap(({ value, replace }) => (typeof value === 'string' ? { value, replace } : []))
  for (const { value, replace } of texts.sort((a, b) => b.value.length - a.value.length)) {
    yield replace(value.padEnd(bytes, FILLER))
  }
}

/** A success whose largest text is padded to `bytes`. */
export const flood: ToolFault = {
  phase: 'execute',
  takes: ['bytes'],
  traits: {
    requires: 'result',
    story: { outcome: 'ok', words: 'ran, and the agent got a huge result' },
    changesOnlyResult: true,
    cures: {
      'not-recovered':
        'One result filled the context. Cut a long result, or save it to a file, before the model gets it.',
    },
  },
  words: (rule) => ({ message: `result padded to ${rule.bytes ?? DEFAULT_BYTES} bytes` }),
  inject: (attempt, injection) =>
    alter(attempt, injection, (value) => padded(value, injection.rule.bytes ?? DEFAULT_BYTES)),
}
