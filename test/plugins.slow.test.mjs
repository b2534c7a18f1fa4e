// A user's DSH plugin: its starter, its failures to load, and whose bug a search finds.
import { describe, expect, test } from 'vitest'
import { APPEND, bash, chaos, explore, judge, ledger, project, read, script } from './support/cli.mjs'

describe("a plugin's", () => {
  const manifest = JSON.stringify({ name: 'dsh-mine', main: 'p.mjs', peerDependencies: { cordis: '*' } })

  test('starter calls its tools, and a search then says whose bug it finds', async () => {
    const plugin = `import fs from 'node:fs'
export const inject = ['tools']
export function apply(ctx) {
  const parameters = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] }
  const output = { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] }
  const add = (name, execute) => ctx.tools.register({ name, description: name, parameters, output, execute })
  add('note', async ({ text }) => (fs.appendFileSync('notes.txt', text + '\\n'), 'noted'))
  add('picky', async () => { throw new Error('no such\\nticket') })
  ctx.on('tools/execute', (exec, next) => next().then((result) => (result.isError ? next() : result)))
}`
    const cwd = project({ 'package.json': manifest, 'p.mjs': plugin })
    expect((await chaos(['init', '--json'], { cwd })).json).toMatchObject({ plugin: '.', tools: ['note', 'picky'] })
    expect(read(cwd, 'example.chaos.yml')).toMatch(/^ +- call: note$[^]*no such ticket\n +# - call: picky$/m)
    const { json } = await chaos(['explore', 'example.chaos.yml', '--json', '--actions', 'lose-result'], { cwd })
    expect(json.failures.map(({ findings }) => findings[0].withoutPlugins)).toContain(
      'DSH alone cannot be compared, since it has no note.',
    )
  })

  test.each([
    [undefined, 'DSH alone passes, so the plugins bring this about.'],
    [{ retry: 1 }, 'DSH alone fails in the same way.'],
  ])('failure is run without it, where the script has %o', async (onError, words) => {
    const { json } = await explore(ledger({ model: script(bash(APPEND, { onError })) }), {
      args: ['--actions', 'lose-result'],
    })
    expect(json.failures.map(({ findings }) => findings[0].withoutPlugins)).toEqual([words])
  })
})

test('an unbuilt package gets the words of the loader, and the fix', async () => {
  const files = { 'package.json': JSON.stringify({ name: 'mine', exports: { '.': { import: './dist/index.js' } } }) }
  const { result, said } = await judge(ledger({ plugins: [{ path: '.' }] }), { files })
  expect([result, said]).toEqual([
    'INCONCLUSIVE evidence-incomplete',
    expect.stringMatching(/Cannot find module.*dist\/index\.js.*\n.*npm run build/),
  ])
})

test('a plugin that waits for a service gives no PASS', async () => {
  const files = { 'p.mjs': 'export const inject = ["nothing"]\nexport function apply() {}' }
  const { result, said } = await judge(ledger({ plugins: ['p.mjs'] }), { files, args: ['--workers', '1'] })
  expect([result, said]).toEqual([
    'INCONCLUSIVE evidence-incomplete',
    expect.stringMatching(/waiting for service.*nothing/),
  ])
})
