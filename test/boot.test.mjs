import { symlinkSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { chaos, explore, judge, ledger, project, read } from './support/cli.mjs'

const COUNTER = `import fs from 'node:fs'
  export function apply(ctx) { ctx.on('tools/result', () => fs.appendFileSync('seen.txt', 'call\\n')) }`
const LOADED_ONCE = { safe: 'test ! -e seen.txt || test "$(wc -l < seen.txt)" -le 1', recovery: 'optional' }

/**
 * Each start of DSH empties the profile's `cordis.yml`, writes it again, and reads it. This leaves it empty, as a
 * second DSH does for a moment, in each start for which `loses` holds. The profile already loads the plugin under test.
 */
function racing(loses) {
  const home = project({
    'starts.txt': '',
    'plugin.mjs': COUNTER,
    'race.cjs': `const fs = require('node:fs'), write = fs.writeFileSync, log = __dirname + '/starts.txt'
      fs.writeFileSync = (file, data, ...rest) => {
        if (!String(file).endsWith('/cordis.yml')) return write(file, data, ...rest)
        const start = fs.readFileSync(log).length, lists = process.argv.includes('--dump-config')
        fs.appendFileSync(log, ${loses} ? 'x' : '.')
        write(file, ${loses} ? '' : data)
      }`,
  })
  project({ 'cordis.patch.yml': [{ insert: [{ id: 'twin', name: `${home}/plugin.mjs` }] }] }, home)
  const scenario = ledger({
    plugins: [`${home}/plugin.mjs`],
    env: { NODE_OPTIONS: `--require ${home}/race.cjs` },
    expect: LOADED_ONCE,
  })
  return { scenario, env: { DSH_HOME: home }, starts: () => read(home, 'starts.txt') }
}

describe('a DSH that finds its profile half-written by another', () => {
  test('is started again, whether it lists rows, runs cold or is kept warm', async () => {
    const { scenario, env, starts } = racing('start % 2 === 0')
    const { json } = await explore(scenario, { env, args: ['--actions', 'deny,block', '--workers', '1'] })
    expect(json).toMatchObject({ verdict: 'PASS', findings: [], hosts: 'warm', complete: true })
    expect(starts()).toMatch(/^(x\.){5,}$/)
  })

  test.each(['package.json', 'cordis.patch.yml'])('is started again if a new %s is still empty', async (name) => {
    const home = project({
      'race.cjs': `const fs = require('node:fs'), read = fs.readFileSync, mark = __dirname + '/raced.txt'
        fs.readFileSync = (file, ...rest) => {
          if (!String(file).endsWith('/profiles/headless/${name}') || fs.existsSync(mark)) return read(file, ...rest)
          fs.writeFileSync(mark, 'once')
          return ''
        }`,
    })
    const scenario = ledger({ env: { NODE_OPTIONS: `--require ${home}/race.cjs` } })
    const { result, said } = await judge(scenario, { env: { DSH_HOME: home } })
    expect([result, read(home, 'raced.txt')], said).toEqual(['PASS recovered', 'once'])
  })

  test('is given up in the end, with its own words', async () => {
    const { scenario, env } = racing('!lists')
    const { result, said } = await judge(scenario, { env, args: ['--workers', '1'] })
    expect([result.split(' ')[0], said]).toEqual(['INCONCLUSIVE', expect.stringContaining('must be a top-level array')])
  })

  test('gives no verdict if the rows cannot be listed, since a twin may be among them', async () => {
    const { scenario, env } = racing('lists')
    const { result, said } = await judge(
      { ...scenario, expect: { recovery: 'optional', done: 'test -s ledger.txt' } },
      { env },
    )
    expect([result, said]).toEqual([
      'INCONCLUSIVE evidence-incomplete',
      expect.stringMatching(/could not list the rows of the profile "headless".*top-level/),
    ])
  })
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
