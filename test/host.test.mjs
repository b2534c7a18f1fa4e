import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { APPEND, bash, chaos, project, read, script } from './support/cli.mjs'

const BASELINE = ['run', '--json', '--mode', 'baseline', '--task', 'x', '--script', 's.yml']
const scripted = () => project({ 's.yml': script(bash(APPEND)).script })

describe('the host', () => {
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

describe('doctor --agent', () => {
  test('proves an agent other than DSH, and looks for no DSH', async () => {
    const { code, json } = await chaos(['doctor', '--json', '--agent', 'direct', '--dsh', './nothing'])
    expect([code, json.agent.name, json.checks[2]]).toEqual([
      0,
      'direct',
      expect.objectContaining({ name: 'injection', ok: true }),
    ])
  })

  test('says how to install one that is missing', async () => {
    const { code, json } = await chaos(['doctor', '--json', '--agent', 'pi'], { env: { PATH: project() } })
    expect([code, json.checks[1]]).toEqual([
      3,
      expect.objectContaining({ name: 'pi', fix: expect.stringContaining('npm') }),
    ])
  })
})

describe('init', () => {
  test('names a schema that it has written, and its patch and script run as written', async () => {
    const cwd = project()
    await chaos(['init'], { cwd })
    const schema = /\$schema=(.*)/.exec(read(cwd, 'example.chaos.yml'))[1]
    expect(JSON.parse(read(cwd, schema)).title).toBe('dsh-chaos scenario')
    await chaos(['init', 'p.yml', '--preset', 'nested'], { cwd })
    const flags = ['--mode', 'experiment', '--patch', 'p.yml', '--script', 'p.script.yml', '--task', 'x']
    const { json, stderr } = await chaos(['run', '--json', ...flags], { cwd })
    expect([json.verdict, json.chaos.rules]).toEqual(['passed', ['nested']])
    expect(stderr).toMatch(/^Using DSH .*For a newer release, add --dsh \S+$/m)
  })

  test.each(['dsh', 'direct', 'codex', 'command'])(
    'hints at more keys for %s, which are valid as written',
    async (agent) => {
      const cwd = project()
      await chaos(['init', '--agent', agent], { cwd })
      const text = read(cwd, 'example.chaos.yml').replace(/^# (?=(http|programs|allow):)/gm, '')
      const hinted = parse(text)
      expect(Object.keys(hinted)).toEqual(expect.arrayContaining(['http', 'programs', 'allow']))
      const safe = parse(/SQLite: (.*)/.exec(text)[1])
      project({ 'example.chaos.yml': { ...hinted, expect: { ...hinted.expect, safe } } }, cwd)
      const { code, stderr } = await chaos(['test', '--list'], { cwd })
      expect(code, stderr).toBe(0)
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
