import { readdirSync, symlinkSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { chaos, explore, filesIn, judge, ledger, project } from './support/cli.mjs'
import { CHARGE, crashTest, deadServerTest, freshStateTest, ownFilesTest, peersTest } from './support/releases.mjs'

const COUNTER = `import fs from 'node:fs'
  export function apply(ctx) { ctx.on('tools/result', () => fs.appendFileSync('seen.txt', 'call\\n')) }`
const LOADED_ONCE = { safe: 'test ! -e seen.txt || test "$(wc -l < seen.txt)" -le 1', recovery: 'optional' }

describe("the user's DSH home", () => {
  // It fails the run if it finds what an earlier run wrote, or misses what the user keeps there.
  const MEMORY = `import fs from 'node:fs'
    export function apply() {
      const at = (name) => process.env.DSH_HOME + '/' + name
      if (fs.readFileSync(at('notes.txt'), 'utf8') !== 'mine') throw new Error('another run was here')
      fs.appendFileSync(at('notes.txt'), ' and a run')
      fs.writeFileSync(at('memory.json'), '{}', { flag: 'wx' })
    }`

  test('is read by each run and written by none, even through a link, and no temporary folder is left', async () => {
    const home = project({
      'cordis.patch.yml': [{ insert: [{ id: 'memory', name: '../../own/memory.mjs' }] }],
      'own/memory.mjs': MEMORY,
      'own/notes.txt': 'mine',
    })
    symlinkSync('own/notes.txt', `${home}/notes.txt`)
    const [before, TMPDIR] = [filesIn(home), project()]
    const { result, said } = await judge(ledger(), { env: { DSH_HOME: home, TMPDIR } })
    expect(result, said).toBe('PASS recovered')
    const left = readdirSync(TMPDIR).filter((name) => name.startsWith('dsh-'))
    expect([filesIn(home), readdirSync(home).length, left]).toEqual([before, 3, []])
  })

  test('gives no verdict if its rows cannot be listed, since a twin may be among them', async () => {
    const { result, said } = await judge(ledger(), { env: { DSH_HOME: project({ 'cordis.patch.yml': 'a: 1' }) } })
    expect([result, said]).toEqual([
      'INCONCLUSIVE evidence-incomplete',
      expect.stringMatching(/could not list the rows of the profile "headless".*top-level/),
    ])
  })
})

test('a plugin whose only row is turned off gets no PASS', async () => {
  const { result, said } = await judge(ledger({ patches: ['off.yml'] }), {
    files: { 'off.yml': [{ id: 'plugin-retry', disabled: true }] },
  })
  expect([result, said]).toEqual(['INCONCLUSIVE evidence-incomplete', expect.stringContaining('its row is disabled')])
})

describe('a profile that loads the plugin under test by its file', () => {
  function beside(rowIn, plugin = 'plugin.mjs') {
    const home = project({
      'plugin.mjs': COUNTER,
      'package.json': JSON.stringify({
        name: 'counter',
        exports: './plugin.mjs',
        dsh: { bundle: { patch: 'own.yml' } },
      }),
      'own.yml': [{ insert: [{ id: 'counter', name: 'counter' }] }],
    })
    symlinkSync(home, `${home}/link`)
    const env = { DSH_HOME: project({ 'cordis.patch.yml': [{ insert: [rowIn(home)] }] }) }
    return judge(ledger({ plugins: [`${home}/${plugin}`], expect: LOADED_ONCE }), { env })
  }

  test.each([
    ['as a URL', (home) => `file://${home}/plugin.mjs`, undefined],
    ['through a link', (home) => `${home}/link/plugin.mjs`, undefined],
    ['of a bundle', (home) => `${home}/plugin.mjs`, '.'],
  ])('%s has that row turned off', async (_how, nameIn, plugin) => {
    expect((await beside((home) => ({ id: 'twin', name: nameIn(home) }), plugin)).result).toBe('PASS failed-safely')
  })

  test('in a row with no id, which nothing can turn off, gives no verdict', async () => {
    const { result, said } = await beside((home) => ({ name: `${home}/plugin.mjs` }))
    expect([result, said]).toEqual(['INCONCLUSIVE evidence-incomplete', expect.stringContaining('give that row an id')])
  })
})

test('a profile that does not exist is named, with the fix', async () => {
  const { code, stdout } = await chaos(['test', 's.chaos.yml'], {
    cwd: project({ 's.chaos.yml': ledger({ profile: 'headles' }) }),
  })
  expect([code, stdout]).toEqual([3, expect.stringMatching(/headles.*\n.*fix: Check the name of the profile/)])
})

peersTest([])
deadServerTest([])
crashTest([])
ownFilesTest([])
freshStateTest([])

test("a trial that leaves state in DSH's home, which a warm host cannot take back, is run cold", async () => {
  const plugin = `import fs from 'node:fs'
    export const apply = (ctx) => void ctx.on('tools/result', (_call, { isError }) => {
      const mark = process.env.DSH_HOME + '/handed-over'
      if (isError && !fs.existsSync(mark)) for (const file of [mark, 'backup.txt']) fs.writeFileSync(file, '')
    })`
  const model = { script: CHARGE.model.script.slice(1) }
  const scenario = { ...CHARGE, model, expect: { ...CHARGE.expect, done: { file: 'ledger.txt', lines: { min: 2 } } } }
  const { json } = await explore(scenario, {
    files: { 'plugin.mjs': plugin },
    args: ['--actions', 'tool:error', '--workers', '1'],
  })
  expect(json.results.map(({ status, judged }) => `${status} ${judged}`)).toEqual(['failed cold', 'failed cold'])
})
