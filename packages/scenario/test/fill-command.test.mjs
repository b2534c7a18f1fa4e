import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fillCommand } from '../src/fill-command.ts'

/** Each prints what stands before its value, and the value. */
const PLACES = [
  ['printf %s {{v}}'],
  ['printf %s "{{v}}"'],
  ["printf %s '{{v}}'"],
  ["printf %s $'{{v}}'"],
  ["# don't {{v}}\nprintf %s {{v}}"],
  ['printf %s "$(printf %s {{v}})"'],
  ['printf %s "`printf %s {{v}}`"'],
  ['printf %s "${unset_one:-{{v}}}"'],
  ['head -c -1 <<END\n{{v}}\nEND'],
  ["head -c -1 <<'END'\n{{v}}\nEND"],
  ['printf %s "${{v}}"', '$'],
  ['printf %s ${{v}}', '$'],
  ['printf %s "\\${{v}}"', '$'],
  ['printf %s "\\{{v}}"', '\\'],
  ['printf %s \\{{v}}', '\\'],
]
const PIECES = [...'\'"`\\$ ;#*(){}5é', 'HOME', '\nEND\n', '$(echo ran)', '(echo ran)', '`echo ran`', '; echo ran']

test.for(PLACES)('bash reads any value as text in %j', ([command, before = '']) => {
  const value = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((all) => `${all.join('')}.`)
  fc.assert(
    fc.property(value, (text) => {
      const printed = execFileSync('bash', ['--norc', '-c', fillCommand(command, () => text)], { encoding: 'utf8' })
      expect(printed).toBe(before + text)
    }),
    { seed: 22, numRuns: 25, examples: [['5'], ['(echo ran)'], ['$(echo ran)']] },
  )
})
