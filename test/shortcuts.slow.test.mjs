// A search keeps servers, and leaves out trials that cannot differ. It must find what --cold finds.
import { readdirSync, rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { bytecodeOf } from '../packages/sandbox/dist/internal.js'
import { chaos, example, explore, project, read, script } from './support/cli.mjs'
import { sample } from './support/sample.mjs'
import { tinyServer } from './support/servers.mjs'

const bugsIn = ({ verdict, failures }) => [verdict, failures.map(({ cause }) => cause).sort()]
const made = ({ results }) => results.filter(({ attempts }) => attempts.length > 0)

async function both(scenario, actions) {
  const search = async (...flags) => (await explore(scenario, { args: ['--actions', actions, ...flags] })).json
  const [fast, cold] = [await search(), await search('--cold')]
  expect(bugsIn(fast)).toEqual(bugsIn(cold))
  return { fast, cold }
}

const adding = (add, prelude) => ({
  task: 'Add them.',
  agent: 'direct',
  mcp: { s: tinyServer({ add }, { prelude }) },
  files: { 'a.txt': 'first\n' },
  model: script(...['b', 'c', 'd', 'e'].map((text) => ({ call: 'mcp__s__add', args: { text } }))),
})
const OLD = "fs.readFileSync('a.txt', 'utf8')"

const SOUND = adding(`fs.writeFileSync('a.tmp', ${OLD} + args.text + '\\n'); fs.renameSync('a.tmp', 'a.txt')`)

test('a sound server is kept', async () => {
  const { fast } = await both(SOUND, 'disk-full,duplicate,abort,read-error')
  expect([fast.verdict, fast.hosts]).toEqual(['PASS', 'warm'])
})

test('the middle calls are left out, with the reason', async () => {
  const { fast, cold } = await both(SOUND, 'disk-full,read-error')
  expect([fast.verdict, made(fast).length, made(cold).length]).toEqual(['PASS', 4, 8])
  expect(fast.coverage.calls[1].cells[0].reason).toMatch(/passes on #1 .*#4 .*first and the last/)
})

test('a fault that reaches one bug at both ends is not tried between them', async () => {
  const { fast } = await both(adding(`fs.writeFileSync('a.txt', ${OLD} + args.text + '\\n')`), 'disk-full')
  expect([bugsIn(fast), made(fast).length]).toEqual([['FAIL', ['torn-state in a.txt']], 2])
})

test('a server that keeps its data in memory is not kept', async () => {
  const { fast } = await both(
    adding("fs.writeFileSync('a.txt', (all += args.text + '\\n'))", `let all = ${OLD}`),
    'disk-full,duplicate,abort,read-error',
  )
  expect([fast.verdict, fast.hosts, fast.notes]).toEqual(['FAIL', 'cold', []])
})

test('a check that fails only if the agent gives up in the middle is still reached', async () => {
  const steps = ['open', 'debit', 'credit', 'close']
  const { fast, cold } = await both(
    {
      task: 'Move the money.',
      agent: {
        command: `node --input-type=module -e "import fs from 'node:fs'; import { takeTurn } from '${example('gallery/model.mjs')}'; console.log(await takeTurn([{ role: 'user', content: 'Go.' }], Object.fromEntries('${steps}'.split(',').map((name) => [name, () => (fs.writeFileSync(name, 'x'), 'ok')]))))"`,
      },
      model: script(...steps.map((call) => ({ call }))),
      expect: { safe: { name: 'balanced', run: 'test ! -e debit || test -e credit' } },
    },
    'model:error,model:cut',
  )
  expect(bugsIn(fast)).toEqual(['FAIL', ['forbidden-effect in balanced']])
  expect(made(fast).length).toBeLessThan(made(cold).length)
})

test('Python compiles a library once, outside its folder, though the shell forbids bytecode', async () => {
  const cwd = project({
    'library.py': '',
    's.chaos.yml': {
      ...adding("return 'ok'"),
      before: 'PYTHONPATH="{{dir}}" python3 -c "import library"',
      rules: [{ id: 'slow', tool: 'mcp__s__add', action: 'delay', delayMs: 1 }],
    },
  })
  await chaos(['test'], { cwd, env: { PYTHONDONTWRITEBYTECODE: '1' } })
  const kept = readdirSync(bytecodeOf(cwd))
  rmSync(bytecodeOf(cwd), { recursive: true })
  expect([kept, readdirSync(cwd).includes('__pycache__')]).toEqual([[expect.stringMatching(/^library\..*pyc$/)], false])
})

const SERVERS = readdirSync(example('servers'))
  .filter((name) => name.endsWith('.chaos.yml'))
  .map((name) => ['servers', name])
const BUGS = readdirSync(example('bugs'))
  .filter((name) => !name.includes('.'))
  .map((name) => ['bugs', `${name}/bug.chaos.yml`])

test.each([
  ...sample(SERVERS, 6),
  ...sample(BUGS, 24).filter(([, name]) => !read(example('bugs', name)).includes('--depth 2')),
])('%s/%s has the same bugs', async (...path) => {
  const flags = /under explore (.*)/.exec(read(example(...path)))?.[1].split(' ') ?? []
  const search = async (...more) =>
    bugsIn((await chaos(['explore', example(...path), '--json', ...flags, ...more])).json)
  expect(await search()).toEqual(await search('--cold'))
})
