// A stand-in's answers, mended from the errors of small programs that really parse them.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as z from 'zod'
import * as z3 from 'zod/v3'
import { createStandIns, fitReplies, madeUpVariables } from '../src/internal.ts'
import { readComplaints } from '../src/replies/complaints.ts'

/** `program` gets a function that makes a request. */
async function fit(program, { openapi, ...more } = {}) {
  const standIns = createStandIns(new Map([['api', openapi]]))
  function request(name, asked) {
    const { status, json } = standIns.answer({ service: 'api', name, isWrite: !name.startsWith('GET'), ...asked })
    if (status) throw new Error(`The API answered ${status}`)
    return structuredClone(json)
  }
  async function attempt() {
    try {
      return { failed: false, text: JSON.stringify(program(request)) ?? '' }
    } catch (error) {
      return { failed: true, text: error.message }
    }
  }
  const { said } = await fitReplies({ standIns, attempt, about: '', isOver: () => false, probes: true, ...more })
  const replies = Object.fromEntries(standIns.replies('api').map(({ request: name, json }) => [name, json]))
  return { ...said, replies }
}

test.for([
  ['zod 3', z3],
  ['zod 4', z],
])('any schema of %s is met', async ([, zod]) => {
  const leaves = [
    zod.string(),
    zod.number(),
    zod.boolean(),
    zod.string().url(),
    zod.string().datetime(),
    zod.enum(['open', 'shut']),
    zod.literal('list'),
    zod.string().nullable(),
  ]
  const { schema } = fc.letrec((tie) => ({
    schema: fc
      .dictionary(fc.constantFrom('id', 'owner', 'items', 'kind'), tie('value'), { minKeys: 1, noNullPrototype: true })
      .map((shape) => zod.object(shape)),
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(...leaves),
      tie('schema'),
      tie('schema').map((one) => zod.array(one)),
    ),
  }))
  const property = fc.asyncProperty(schema, async (one) => {
    expect((await fit((get) => one.parse(get('GET /a')))).failed).toBe(false)
  })
  await fc.assert(property, { numRuns: 100, seed: 1 })
})

test.for([
  ['a list at the top', (get) => get('GET /a').map(({ id }) => id), []],
  ['a list named as in the path', (get) => get('GET /v1/tickets').tickets.length, { tickets: [] }],
  ['a wrapper', (get) => get('GET /a').data.title, { data: { title: 'title1' } }],
  ['the first of a list', (get) => get('GET /a').results.slice(0)[0].id, { results: [{ id: 'id1' }] }],
  ['a flag', (get) => (get('GET /a').ok ? 1 : fail('Refused')), { ok: true }],
  ['a part that is validated', (get) => z.object({ n: z.number() }).parse(get('GET /a').result), { result: { n: 1 } }],
])('%s gets the least that works', async ([, program, wanted]) => {
  const { failed, replies } = await fit(program)
  expect([failed, Object.values(replies)[0]]).toEqual([false, wanted])
})

function fail(message) {
  throw new Error(message)
}

function orElse(work, otherwise) {
  try {
    return work()
  } catch {
    return otherwise()
  }
}

test('a program that falls back on a bad reply gets a good one, and its fallback another', async () => {
  const head = (get, branch) => z.object({ sha: z.string() }).parse(get(`GET /heads/${branch}`)).sha
  const { text, replies } = await fit((get) =>
    orElse(
      () => head(get, 'main'),
      () => head(get, 'master'),
    ),
  )
  expect([text, replies['GET /heads/master']]).toEqual(['"sha1"', { sha: 'sha2' }])
})

test('a program that swallows every error gets an answer that shows in its own', async () => {
  const { text } = await fit((get) =>
    orElse(
      () => (get('GET /tickets').tickets ?? []).map(({ name }) => name),
      () => [],
    ),
  )
  expect(text).toBe('["name1"]')
})

test('a list gets what the program looks for in it', async () => {
  const find = (get) => get('GET /tables').tables.find(({ id }) => id === 'tbl7') ?? fail('There is no tbl7')
  expect(await fit(find, { given: ['tbl7'] })).toMatchObject({ failed: false })
})

test('a call that no answer suits leaves the answers as they were', async () => {
  const { text, replies } = await fit((get) => get('GET /a').map(String) && fail('Not signed in'))
  expect([text, replies['GET /a']]).toEqual(['Not signed in', {}])
})

test('a GraphQL answer has what its query selects', async () => {
  const graphql = 'query { issues { nodes { ...F } } } fragment F on Issue { name: title }'
  const { text } = await fit((send) => send('POST /graphql issues', { graphql }).data.issues.nodes[0].name)
  expect(text).toBe('"name1"')
})

test('an OpenAPI file gives the first answer', async () => {
  const content = { 'application/json': { schema: { $ref: '#/components/schemas/Pet' } } }
  const openapi = {
    paths: { '/pets/{id}': { get: { responses: { 200: { content } } } } },
    components: { schemas: { Pet: { properties: { mood: { enum: ['calm'] } } } } },
  }
  expect((await fit((get) => get('GET /v2/pets/7'), { openapi })).text).toBe('{"mood":"calm"}')
})

test.for([
  ["Error executing tool get: 'fields'", { type: 'missing', key: 'fields' }],
  ["KeyError: 'id'", { type: 'missing', key: 'id' }],
  ["'NoneType' object has no attribute 'lower'", { type: 'absent', kind: 'string' }],
  ["'dict' object has no attribute 'append'", { type: 'mistyped', from: 'object', to: 'array' }],
  [
    '2 validation errors for Issue\nuser.id\n  Field required [type=missing, input_value={}]\ncount\n  Input should be a valid integer [type=int_parsing]',
    {
      fields: [
        { path: ['user', 'id'], kind: 'string' },
        { path: ['count'], kind: 'number' },
      ],
    },
  ],
  ['json: cannot unmarshal object into Go value of type []main.Issue', { from: 'object', to: 'array' }],
])('%s', ([text, complaint]) => expect(readComplaints(text)[0]).toMatchObject(complaint))

test.for([
  ['Please set SHOP_TOKEN and SHOP_URL', { SHOP_TOKEN: 'made-up-value', SHOP_URL: 'https://shop.example.test' }],
  ["KeyError: 'DATABASE_URL'", { DATABASE_URL: 'postgresql://app@localhost:5432/app' }],
  ['ERR_MODULE_NOT_FOUND: a module is missing from this environment', {}],
  ['SET_TOKEN is required', {}],
])('the variables that "%s" asks for', ([error, wanted]) =>
  expect(madeUpVariables(error, (name) => name === 'SET_TOKEN', true)).toEqual(wanted),
)

test('a program that wants a flag, and names a key only in its own words, gets both, and its next request has the flag', async () => {
  const { failed, replies } = await fit((send) => {
    const call = (name) => {
      const reply = send(name)
      if (!reply.ok) throw new Error('An API error occurred: undefined')
      return reply
    }
    if (!call('GET /auth').user_id) throw new Error('botUserId is undefined')
    return call('GET /other')
  })
  expect([failed, replies['GET /auth'], replies['GET /other'].ok]).toEqual([false, { ok: true, user_id: 'id1' }, true])
})

test('a key that an error asks for with no name is named after the service', () => {
  expect(madeUpVariables('API key is required', () => false, false, ['crawl'])).toEqual({
    CRAWL_API_KEY: 'made-up-value',
  })
})

test.for(["KeyError: 'ref'", "Error: KeyError - 'ref'", "KeyError('ref')"])('%s names a missing key', (error) => {
  expect(readComplaints(error)).toContainEqual({ type: 'missing', key: 'ref' })
})
