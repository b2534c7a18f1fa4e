import { namedIn } from '@dsh-chaos/backend/internal'
import Ajv from 'ajv'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { valuesIn } from '../src/known.ts'
import { learnCalls } from '../src/learn.ts'

const strings = (...names) => ({
  type: 'object',
  properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
  required: names,
})

/** Each tool is its schema and its work, which throws to refuse. `data` is the state. */
function learn(tools, data = [], seed = '') {
  const session = {
    workspace: '/w',
    tools: () => Object.entries(tools).map(([name, [inputSchema]]) => ({ name, inputSchema })),
    async call(name, args) {
      const before = JSON.stringify(data)
      const text = await Promise.resolve()
        .then(() => tools[name][1](args, data) ?? 'ok')
        .catch((error) => `Error: ${error.message}`)
      return { text, failed: text.startsWith('Error: '), changed: JSON.stringify(data) !== before }
    },
  }
  return learnCalls(session, { seed, isOver: () => false, onProgress() {} })
}

function refuse(message) {
  throw new Error(message)
}

test('an id in prose is fed into later calls, and what removes comes last', async () => {
  const find = (notes, id) => notes.find((note) => note.id === id) ?? refuse('no such note')
  const { steps } = await learn({
    delete_all: [strings(), (_, notes) => void notes.splice(0)],
    tag_note: [strings('noteId', 'tag'), ({ noteId, tag }, notes) => void find(notes, noteId).tags.push(tag)],
    add_note: [
      strings('title'),
      (_, notes) => `Added **${notes[notes.push({ id: `c0ffee${notes.length}a`, tags: [] }) - 1].id}**.`,
    ],
  })
  expect([steps[0].call, steps[1].args.noteId, steps.at(-1).call]).toEqual([
    'add_note',
    `{{${Object.keys(steps[0].pick)[0]}}}`,
    'delete_all',
  ])
})

test.each([
  [
    'a value that an error lists',
    strings('kind'),
    ({ kind }) => kind === 'bug' || refuse('kind must be one of: bug, task'),
  ],
  [
    'JSON in a string',
    strings('items'),
    ({ items }) => items.startsWith('[{"name"') || refuse('items is not valid JSON'),
  ],
  ['an absolute path', strings('path'), ({ path }) => path.startsWith('/w/') || refuse(`${path} is outside`)],
  ['SQL', strings('sql'), ({ sql }) => sql.startsWith('INSERT') || refuse('only INSERT')],
  [
    'an optional key',
    { ...strings('a', 'label'), required: ['a'] },
    ({ label }) => label ?? refuse('label is missing'),
  ],
])('it finds %s', async (_name, schema, check) => {
  const { steps } = await learn({ put: [schema, (args, data) => void (check(args), data.push(args))] })
  expect(steps[0]).toMatchObject({ call: 'put', changed: true })
})

test('a tool that never works is given up, with its reply', async () => {
  let calls = 0
  const { steps, replies } = await learn({
    put: [strings('a', 'b', 'path'), () => refuse(`no key (${++calls && 'sorry'})`)],
  })
  expect([steps, replies.get('put'), calls <= 120]).toEqual([[], 'Error: no key (sorry)', true])
})

test('the first arguments fit any schema, and one seed gives one script', async () => {
  const { schema } = fc.letrec((tie) => ({
    field: fc.oneof(
      { maxDepth: 3 },
      fc.record({ type: fc.constant('string'), minLength: fc.nat(60) }),
      fc.record({ type: fc.constant('integer'), minimum: fc.integer({ min: -9, max: 99 }) }),
      fc.constantFrom(
        { type: 'boolean' },
        { enum: ['a', 'b'] },
        { anyOf: [{ type: 'null' }, { type: 'number', maximum: 0 }] },
      ),
      fc.record({ type: fc.constant('array'), minItems: fc.nat(3), items: tie('field') }),
      tie('schema'),
    ),
    schema: fc
      .dictionary(fc.constantFrom('id', 'path', 'title', 'count', 'range', 'query'), tie('field'), {
        minKeys: 1,
        maxKeys: 3,
        noNullPrototype: true,
      })
      .map((properties) => ({ type: 'object', properties, required: Object.keys(properties) })),
  }))
  const property = fc.asyncProperty(schema, async (inputSchema) => {
    const run = () => learn({ put: [inputSchema, (args, data) => void data.push(args)] })
    const { steps } = await run()
    expect(new Ajv().validate(inputSchema, steps[0].args)).toBe(true)
    expect((await run()).steps).toEqual(steps)
  })
  await fc.assert(property, { seed: 1, numRuns: 100 })
})

test('a pick finds the same id in a reply whose ids are others', () => {
  const ids = fc.uniqueArray(fc.uuid(), { minLength: 6, maxLength: 6 })
  const forms = fc.constantFrom('- ID: `@`', '@', 'Task (@) is open', '| @ | a.b* |')
  fc.assert(
    fc.property(ids, forms, (all, form) => {
      const [one, other] = [all.slice(0, 3), all.slice(3)].map((some) =>
        some.map((id) => form.replace('@', id)).join('\n'),
      )
      const picks = valuesIn(one, 'list', 'r').filter(({ isId }) => isId)
      expect(picks.map(({ pick }) => namedIn(other, { pick: { id: pick } })[0][1])).toEqual(all.slice(3))
    }),
    { seed: 1, numRuns: 100 },
  )
})

test('an argument that the schema omits, and that an error names, is supplied', async () => {
  const save = ({ checksum }, all) =>
    checksum === undefined ? refuse("Missing required argument: 'checksum'") : void all.push(checksum)
  expect((await learn({ save_note: [strings('text'), save] })).steps[0].args).toHaveProperty('checksum')
})

test('a folder that an error names is kept by its place in the workspace', async () => {
  const tag = ({ repo_path: path }, all) =>
    path === '/w/repo' ? void all.push(1) : refuse(`'${path}' is outside '/w/repo'`)
  expect((await learn({ add_tag: [strings('repo_path'), tag] })).steps[0].args).toEqual({ repo_path: '{{cwd}}/repo' })
})

test('a date is written in the layout that an error asks for', async () => {
  const book = ({ date }, data) =>
    /^\d\d\/\d\d\/\d{4} \d\d:\d\d$/.test(date) ? data.push(date) : refuse('the date must be DD/MM/YYYY HH:MM')
  const { steps } = await learn({ add_visit: [strings('date'), (...all) => String(book(...all))] })
  expect(steps[0].args).toEqual({ date: '02/01/2030 10:30' })
})
