import { existsSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { realAgent } from './support/agents.mjs'
import { APPEND, bash, BIN, chaos, exec, filesIn, project, read, script, until } from './support/cli.mjs'

const BASELINE = ['run', '--json', '--mode', 'baseline', '--task', 'x', '--script', 's.yml']
const scripted = () => project({ 's.yml': script(bash(APPEND)).script })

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

describe('Codex', () => {
  test('is proved by doctor', async () => {
    const { env } = await realAgent('codex')
    const { code, json } = await chaos(['doctor', '--json', '--agent', 'codex'], { env })
    expect([code, json.agent], JSON.stringify(json.checks)).toEqual([
      0,
      { name: 'codex', version: expect.stringMatching(/^\d/) },
    ])
  })

  test('can run doctor inside its own sandbox, which has no network and a read-only home', async () => {
    const { env } = await realAgent('codex')
    const config = `model_provider = "local"
      check_for_update_on_startup = false
      analytics.enabled = false
      features = { plugins = false, apps = false }
      model_providers.local = { name = "local", base_url = "${process.env.DEEPSEEK_BASE_URL}" }`
    const own = { PATH: env.PATH, HOME: project({ '.codex/config.toml': config }), DSH_HOME: '/no-such-home' }
    const cwd = project()
    // Into a file, since Node cannot write to a socket in there, and our pipes are sockets.
    const command = ['sh', '-c', '"$0" "$1" doctor --json > doctor.json', process.execPath, BIN]
    const { stderr } = await exec(['codex', 'sandbox', '-c', 'sandbox_mode=workspace-write', '--', ...command], {
      cwd,
      env: own,
    })
    expect(existsSync(join(cwd, 'doctor.json')), stderr).toBe(true)
    const { checks } = JSON.parse(read(cwd, 'doctor.json'))
    expect(checks.at(-1)).toMatchObject({ name: 'sockets', fix: expect.stringContaining('network_access = true') })
    // DSH confines its commands with Landlock there. Where the kernel has none, doctor must name the setting.
    expect(checks[2].fix ?? checks[2].detail).toMatch(/its retry was seen|sandbox_mode/)
  })
})
