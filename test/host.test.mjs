import { existsSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { APPEND, bash, chaos, filesIn, judge, ledger, project, read, script, until } from './support/cli.mjs'

const BASELINE = ['run', '--json', '--mode', 'baseline', '--task', 'x', '--script', 's.yml']
const scripted = () => project({ 's.yml': script(bash(APPEND)).script })

describe('the host', () => {
  test('an interrupted install is redone, once, by two commands at the same time', async () => {
    const env = { DSH_CHAOS_CACHE: project(), DSH_HOME: project() }
    const installs = () => readdirSync(env.DSH_CHAOS_CACHE).filter((name) => /^dsh-.*_/.test(name))
    const first = chaos(BASELINE, { cwd: scripted(), env })
    await until(() => installs().some((name) => existsSync(join(env.DSH_CHAOS_CACHE, name, 'node_modules'))))
    const [cut] = installs()
    first.child.kill('SIGINT')
    expect((await first).code).toBe(130)
    const both = await Promise.all([1, 2].map(() => chaos(BASELINE, { cwd: scripted(), env })))
    expect(both.map(({ json }) => json.verdict)).toEqual(['baseline-passed', 'baseline-passed'])
    expect(both.filter(({ stderr }) => stderr.includes('Installing DSH'))).toHaveLength(1)
    expect(installs()).toEqual([expect.not.stringContaining(cut)])
  })

  test.each([
    [['--no-install'], 'No DSH was found'],
    [['--dsh', './nothing'], 'There is no DSH at'],
  ])('with %j and no DSH, the message says what to do', async (args, words) => {
    const { code, json } = await chaos([...BASELINE, ...args], { cwd: scripted(), env: { DSH_CHAOS_CACHE: project() } })
    expect([code, json.error]).toEqual([3, { code: 'host-unusable', message: expect.stringContaining(words) }])
  })

  test("the project's DSH comes before the one on PATH, and a given one before both", async () => {
    const cwd = project({ 'node_modules/.bin/dsh': '#!/bin/sh', 'path/dsh': '#!/bin/sh' })
    const found = async (where, more) =>
      (await chaos(['doctor', '--json'], { cwd: where, env: { PATH: `${cwd}/path:${process.env.PATH}`, ...more } }))
        .json.checks[1].detail
    expect(await found(project())).toMatch(/\(PATH\)$/)
    expect(await found(cwd)).toMatch(/\(project\)$/)
    expect(await found(cwd, { DSH_CHAOS_DSH: 'path/dsh' })).toMatch(/\(given\)$/)
  })

  test('doctor recognises the boot crash of a plain install', async () => {
    const cwd = project({
      dsh: '#!/bin/sh\necho "Error: dsh: user patch-layer watching requires the Cordis HMR service" >&2; exit 1',
    })
    const { code, json } = await chaos(['doctor', '--json', '--dsh', './dsh'], { cwd })
    expect([code, json.readyForExperiment, json.checks[2].fix]).toEqual([
      3,
      false,
      expect.stringContaining('Pin @deepseek-ai/cordis'),
    ])
  })
})

describe('setup', () => {
  test('installs the bundle and the skill with no pnpm, changes nothing the second time, and keeps an edited skill', async () => {
    const bin = project()
    symlinkSync(process.execPath, join(bin, 'node'))
    const places = process.env.PATH.split(':')
    symlinkSync(places.map((place) => join(place, 'npm')).find(existsSync), join(bin, 'npm'))
    const env = {
      DSH_HOME: project(),
      PATH: [bin, ...places.filter((place) => !existsSync(join(place, 'pnpm')))].join(':'),
    }
    const skills = project()
    const command = async (name, ...args) =>
      (await chaos([name, '--json', '--codex-dir', skills, ...args], { env })).json
    expect(await command('doctor')).toMatchObject({
      readyForExperiment: true,
      readyForPlugin: false,
      readyForCodex: false,
    })
    expect(await command('setup', '--codex')).toMatchObject({
      bundle: { status: 'installed' },
      skill: { status: 'installed' },
    })
    expect(await command('doctor')).toMatchObject({
      readyForExperiment: true,
      readyForPlugin: true,
      readyForCodex: true,
    })
    const before = [env.DSH_HOME, skills].map(filesIn)
    expect(await command('setup', '--codex')).toMatchObject({
      bundle: { status: 'unchanged' },
      skill: { status: 'unchanged' },
    })
    expect([env.DSH_HOME, skills].map(filesIn)).toEqual(before)
    project({ 'dsh-chaos-test/SKILL.md': 'mine' }, skills)
    expect([(await command('setup', '--codex')).skill.status, read(skills, 'dsh-chaos-test/SKILL.md')]).toEqual([
      'kept',
      'mine',
    ])
  })
})

describe('init', () => {
  test.each(['retry', 'timeout', 'nested', 'result-block', 'deny', 'lost-result'])(
    'the preset %s runs as written, as a scenario and as a patch',
    async (preset) => {
      const cwd = project()
      await chaos(['init', '--preset', preset], { cwd })
      expect(JSON.parse(read(cwd, /\$schema=(.*)/.exec(read(cwd, 'example.chaos.yml'))[1])).title).toBe(
        'dsh-chaos scenario',
      )
      expect((await chaos(['test', '--json'], { cwd })).json.verdict).toBe('PASS')
      await chaos(['init', 'p.yml', '--preset', preset], { cwd })
      const { json } = await chaos(
        ['run', '--json', '--mode', 'experiment', '--patch', 'p.yml', '--script', 'p.script.yml', '--task', 'x'],
        { cwd },
      )
      expect([json.verdict, json.chaos.rules]).toEqual(['passed', [preset]])
    },
  )

  test('does not overwrite without --force', async () => {
    const cwd = project({ 'example.chaos.yml': 'mine' })
    expect([(await chaos(['init'], { cwd })).code, read(cwd, 'example.chaos.yml')]).toEqual([2, 'mine'])
    expect([(await chaos(['init', '--force'], { cwd })).code, read(cwd, 'example.chaos.yml')]).toEqual([
      0,
      expect.stringContaining('task:'),
    ])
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
