import fc from 'fast-check'
import { expect, test } from 'vitest'
import { project } from '../../../test/support/cli.mjs'
import { readYaml, writeYaml } from '../src/yaml/yaml.ts'

const PIECES = [
  'a',
  '007',
  'null',
  ':',
  '-',
  '#',
  '!',
  '<<',
  '*',
  '"',
  "'",
  '\\',
  '---',
  ' ',
  '\u00A0',
  '\u3000',
  '\t',
  '\n',
  '\r',
  '\0',
  '\uFEFF',
]
const text = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 5 })

test.each([false, true])('a file that we write reads back as the same data (quoted: %s)', (quoted) => {
  const folder = project()
  fc.assert(
    fc.property(fc.array(fc.dictionary(text, fc.oneof(text, fc.array(text)), { noNullPrototype: true })), (data) => {
      project({ 'data.yml': writeYaml({ data }, { quoted }) }, folder)
      expect(readYaml(`${folder}/data.yml`).value).toEqual({ data })
    }),
  )
})
