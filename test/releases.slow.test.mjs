// The default release takes these tests in the fast tier. Faults and verdicts are in the conformance table.
import { existsSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { findHost, TESTED_VERSIONS } from '../packages/dsh/dist/internal.js'
import { APPEND, bash, chaos, exec, judge, ledger, project, RETRY, script } from './support/cli.mjs'
import { crashTest, deadServerTest, freshStateTest, judgeAll, ownFilesTest, peersTest } from './support/releases.mjs'
import { sample } from './support/sample.mjs'

const WHEELS = TESTED_VERSIONS.slice(1)
const NEWEST = ['--dsh', WHEELS.at(-1)]

describe.each(sample(WHEELS, 2, 1))('DSH %s', (version) => {
  const args = ['--dsh', version]
  let host
  beforeAll(async () => void (host = await findHost({ dsh: version })))

  freshStateTest(args)
  peersTest(args)
  deadServerTest(args)
  crashTest(args)
  ownFilesTest(args)

  test('takes the bundle from setup, which doctor finds and a plain dsh loads', async () => {
    const env = { DSH_HOME: project() }
    expect((await chaos(['setup', '--json', ...args], { env })).json.bundle.status).toBe('installed')
    // By its path, so that the version is asked of the program.
    const { json } = await chaos(['doctor', '--json', '--dsh', host.path], { env })
    expect(json, JSON.stringify(json.checks)).toMatchObject({ readyForPlugin: true, agent: { name: 'dsh', version } })
    const config = {
      enabled: true,
      dryRun: false,
      rules: [{ id: 'down', target: 'model', action: 'error', status: 400 }],
    }
    const cwd = project({
      'p.yml': [
        { id: 'tool-chaos', config },
        { id: 'tool-chaos-reporter', disabled: false },
        { id: 'session-title-llm', disabled: true },
      ],
    })
    const { code, stderr } = await exec([...host.command, '--profile', 'headless', '--patch', 'p.yml', 'Go.'], {
      cwd,
      env,
    })
    expect([code, stderr]).toEqual([1, expect.stringMatching(/DSH_TOOL_CHAOS_EVENT .*"ruleId":"down"/)])
  })

  test('makes one run, even of the task "-", and writes nothing into the home', async () => {
    const env = { DSH_HOME: project() }
    const cwd = project({
      's.yml': script(bash(APPEND, { onError: { retry: 1 } })).script,
      'p.yml': [{ id: 'tool-chaos', config: { rules: [{ id: 'r', tool: 'bash', action: 'error' }] } }],
    })
    const flags = ['--mode', 'experiment', '--patch', 'p.yml', '--script', 's.yml', '--task', '-', '--include-output']
    const { json } = await chaos(['run', '--json', ...flags, ...args], { cwd, env })
    expect([json.verdict, json.output.stdout, readdirSync(env.DSH_HOME)], json.summary).toEqual([
      'passed',
      'Recorded.\n',
      [],
    ])
  })
})

describe('a release that only warns about a row', () => {
  test("gives no PASS for a plugin that never ran, and gives the host's reason", async () => {
    const files = {
      'import.mjs': 'throw new Error("torn on import")',
      'apply.mjs': 'export function apply() { throw new Error("torn in apply") }',
      'inject.mjs': 'export const inject = ["nothing"]\nexport function apply() {}',
      'peer/index.mjs': 'export function apply() {}',
      'peer/package.json': JSON.stringify({
        name: 'old',
        version: '1.0.0',
        main: 'index.mjs',
        peerDependencies: { '@deepseek-ai/dsh-tools': '0.1.0-rc.8' },
      }),
    }
    const reasons = {
      'import.mjs': 'torn on import',
      'apply.mjs': 'torn in apply',
      'inject.mjs': 'waiting for service nothing',
      peer: 'old@1.0.0 is incompatible',
    }
    const scenarios = Object.keys(reasons).map((path) => [path, ledger({ plugins: [RETRY, `./${path}`] })])
    const judged = await judgeAll(Object.fromEntries(scenarios), files, NEWEST)
    for (const [path, reason] of Object.entries(reasons))
      expect([judged[path].result, judged[path].said]).toEqual([
        'INCONCLUSIVE evidence-incomplete',
        expect.stringContaining(reason),
      ])
  })

  test('gives no PASS without a bundle of the profile', async () => {
    const bundles = ['@deepseek-ai/dsh-base', '@deepseek-ai/dsh-headless', 'my-guard']
    const home = project({ 'profiles/headless/package.json': JSON.stringify({ dsh: { profile: { bundles } } }) })
    const { result, said } = await judge(ledger(), { args: NEWEST, env: { DSH_HOME: home } })
    expect([result, said]).toEqual(['INCONCLUSIVE evidence-incomplete', expect.stringContaining('my-guard')])
  })
})

test.runIf(process.platform === 'linux')(
  'with no bubblewrap, doctor and baseline-failed say how to get it',
  async () => {
    await findHost({ dsh: NEWEST[1] })
    const PATH = project()
    const folders = process.env.PATH.split(':')
    for (const name of ['bash', 'sh', 'grep', 'wc', 'git'])
      symlinkSync(folders.map((folder) => join(folder, name)).find(existsSync), join(PATH, name))
    const { result, said } = await judge(ledger(), {
      args: [...NEWEST, '--workers', '1', '--no-sandbox'],
      env: { PATH },
    })
    expect([result, said]).toEqual([
      'INCONCLUSIVE baseline-failed',
      expect.stringContaining('apt-get install bubblewrap'),
    ])
    const { code, json } = await chaos(['doctor', '--json', '--no-sandbox', ...NEWEST], { env: { PATH } })
    expect([code, json.checks[2].fix]).toEqual([3, expect.stringMatching(/^install bubblewrap/)])
  },
)

test('two commands that want one release install it once, with progress', async () => {
  const env = { DSH_CHAOS_CACHE: project() }
  const flags = ['run', '--json', '--mode', 'baseline', '--task', 'x', '--script', 's.yml', ...NEWEST]
  const both = await Promise.all([1, 2].map(() => chaos(flags, { cwd: project({ 's.yml': [{ say: 'Hi.' }] }), env })))
  expect(both.map(({ json }) => json.verdict)).toEqual(['baseline-passed', 'baseline-passed'])
  expect(both.filter(({ stderr }) => /Installing DSH[^]*Downloading[^]*Unpacking/.test(stderr))).toHaveLength(1)
})

test('a release that does not exist is an error that leaves nothing in the cache', async () => {
  const env = { DSH_CHAOS_CACHE: project() }
  const { code, json } = await chaos(['demo', '--json', '--dsh', '0.0.1-rc.999'], { env })
  expect([code, json.error.message, readdirSync(env.DSH_CHAOS_CACHE)]).toEqual([
    3,
    expect.stringContaining('check the version'),
    [],
  ])
})
