import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { withAnswers } from '../src/questions/answers.ts'

const ANSWERS = { ignore: ["app.db#it's", 'a: b'], gaveUp: '^No\\.' }
const LAYOUTS = {
  'no expect': 'task: a # the job\n\n# the end\n',
  'no last line break': 'task: a',
  'a block at the end': 'tools:\n  pay: |-\n    echo a\n\n    echo b\n',
  'a block that keeps its last break': 'tools:\n  pay: |\n    echo a\n# the end\n',
  'an empty expect': 'expect: # later\ntask: a\n',
  'a block': 'expect:\n    done: a   # why\n\n    safe:\n      - b\n# rules\ntask: a\n',
  'a flow': "expect: { done: a } # why\ntask: 'a'\n",
  'an empty flow': 'expect: {}\n',
  'a flow over lines': 'expect:\n  {\n    done: a, # why\n  }\n',
  'one item': 'expect:\n  ignore: old # why\n  gaveUp: ^Sorry\n',
  'no item': 'expect:\n  ignore:\n  done: a\n',
  'a list in a line': 'expect:\n  ignore: [old] # why\n',
  'a list in a block': 'expect:\n  ignore:\n  - old # why\n  done: a\n',
  'Windows’s way': '\uFEFFtask: a\r\nexpect:\r\n  done: a # why\r\n',
  JSON: '{\n  "task": "a",\n  "expect": { "ignore": ["old"] }\n}\n',
  'JSON with no expect': '{"task":"a"}',
}

test.each(Object.entries(LAYOUTS))('answers are added to %s, and its comments and lines stay', (name, text) => {
  const edited = withAnswers(text, 's.chaos.yml', ANSWERS)
  const [before, after] = [text, edited].map(
    name.startsWith('JSON') ? (json) => JSON.parse(json) : (yaml) => parse(yaml),
  )
  const { ignore, gaveUp, ...rest } = before.expect ?? {}
  const wanted = {
    ...rest,
    ignore: [ignore ?? [], ANSWERS.ignore].flat(),
    gaveUp: [gaveUp ?? [], ANSWERS.gaveUp].flat().join('|'),
  }
  expect(after).toEqual({ ...before, expect: wanted })
  const untouched = text.split(/\r?\n/).filter((line) => !/expect|ignore|gaveUp|\{|,/.test(line) || !line.trim())
  expect(edited.split(/\r?\n/)).toEqual(expect.arrayContaining(untouched))
  expect([edited.match(/# \w+/g), /[^\r]\n/.test(edited)]).toEqual([
    text.match(/# \w+/g),
    !text.includes('\r') && edited.includes('\n'),
  ])
  expect(withAnswers(edited, 's.chaos.yml', ANSWERS)).toBe(edited)
})

test('a list that an alias shares is refused, with the line to write', () => {
  const text = 'tags: &all [a]\nexpect: { ignore: *all }\n'
  expect(() => withAnswers(text, 's.chaos.yml', { ignore: ['b'] })).toThrow(
    /s\.chaos\.yml.*alias[^]*ignore: \["a","b"\]/,
  )
})
