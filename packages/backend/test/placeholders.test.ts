import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fillArgs } from '../src/script/placeholders.ts'

test.each([`printf %s {{v}}`, `printf %s '{{v}}'`, `printf %s "{{v}}"`, `printf %s "$(printf %s {{v}})"`])(
  'in %s a value stays text',
  (template) => {
    const text = fc.string({ unit: fc.constantFrom(...` '"\`$\\;&|()*!#a`), minLength: 1 })
    fc.assert(
      fc.property(text, (value) => {
        const { command } = fillArgs('bash', { command: template }, () => value)
        expect(execFileSync('bash', ['--norc', '-c', command], { encoding: 'utf8' })).toBe(value)
      }),
      { numRuns: 40 },
    )
  },
)
