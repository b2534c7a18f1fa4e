// Every way in, from packed tarballs, in a temporary folder and home.
import assert from 'node:assert'
import { cpSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { build } from 'esbuild'
import { beforeAll, describe, expect, test } from 'vitest'
import { publicPackages } from '../scripts/tools.mjs'
import {
  APPEND,
  bash,
  chaos,
  dsh,
  exec,
  filesIn,
  judge,
  ledger,
  project,
  read,
  repo,
  RETRY,
  script,
} from './support/cli.mjs'
import { diligent, withProvider } from './support/provider.mjs'

const PACKAGES = publicPackages()
let tarballs
const tarball = (name) =>
  join(
    tarballs,
    readdirSync(tarballs).find((file) =>
      file.startsWith(name === 'runtime' ? 'dsh-tool-chaos-' : `dsh-chaos-${name}-`),
    ),
  )
/** A newcomer has none of the checkout's programs. */
const PATH = process.env.PATH.split(':')
  .filter((place) => !place.startsWith(repo()))
  .join(':')

async function must(command, options) {
  const { code, stdout, stderr } = await exec(command, options)
  assert.equal(code, 0, stdout + stderr)
  return stdout
}

async function installed(specs, files) {
  const cwd = project({ 'package.json': '{"private": true, "type": "module"}', ...files })
  await must(['npm', 'install', '--no-audit', '--no-fund', ...specs], { cwd, env: { PATH } })
  return { cwd, env: { PATH, HOME: project(), DSH_HOME: undefined } }
}

beforeAll(async () => {
  tarballs = project()
  await must([repo('dev'), 'pack', tarballs])
})

test.each(PACKAGES)('%s passes publint and are-the-types-wrong, and has a README and a licence', async (name) => {
  await must([repo('node_modules/.bin/publint'), 'run', tarball(name), '--strict'])
  await must([repo('node_modules/.bin/attw'), tarball(name), '--profile', 'esm-only', '--no-definitely-typed'])
  expect((await must(['tar', '-tf', tarball(name)])).split('\n')).toEqual(
    expect.arrayContaining(['package/README.md', 'package/LICENSE']),
  )
  expect(await must(['tar', '-xOf', tarball(name)])).not.toContain(repo('packages'))
})

describe('the CLI', () => {
  test('installs from its tarball alone, and its demo and its MCP example run', async () => {
    const place = await installed([tarball('cli')])
    expect(readdirSync(join(place.cwd, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['@dsh-chaos'])
    expect(await must(['npx', '--no', 'dsh-chaos', 'demo'], place)).toContain('Each example gave the verdict')
    await must(
      [
        'npx',
        '--no',
        'dsh-chaos',
        'test',
        'node_modules/@dsh-chaos/cli/examples/gallery/13-mcp-delivered-twice/fixed.chaos.yml',
      ],
      place,
    )
  })

  test("installs from the repository's git URL", async () => {
    const clone = project()
    const files = (
      await must(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: repo() })
    ).split('\0')
    for (const file of files.filter((name) => name && existsSync(repo(name)))) cpSync(repo(file), join(clone, file))
    await must(
      ['bash', '-c', 'git init -q && git add -A && git -c user.name=t -c user.email=t@example.invalid commit -qm all'],
      { cwd: clone },
    )
    const place = await installed([`git+file://${clone}`])
    const said = await must(
      [
        'npx',
        '--no',
        'dsh-chaos',
        'test',
        'node_modules/dsh-chaos/packages/cli/examples/gallery/13-mcp-delivered-twice/fixed.chaos.yml',
      ],
      place,
    )
    expect(said).toContain('PASS 1 passed')
  })
})

describe('the libraries', () => {
  const use = (from) => `import { createChaos } from '${from}'
const charge = createChaos({ rules: [{ id: 'r', tool: 'charge', action: 'error' }] }).wrap('charge', async (n) => n)
charge(1).catch((error) => console.log(error.code))`
  const typed = (from) => `import { createChaos } from '${from}'
const length = createChaos().wrap('length', (text: string) => text.length)
export const result: Promise<number> = length('a')
// @ts-expect-error
length(1)`
  const tsc = (place, ...flags) =>
    must(
      [
        repo('node_modules/.bin/tsc'),
        '--noEmit',
        '--strict',
        '--module',
        'nodenext',
        '--target',
        'es2023',
        ...flags,
        'typed.ts',
      ],
      place,
    )

  test.each([
    ['core', '@dsh-chaos/core'],
    ['runtime', 'dsh-tool-chaos/engine'],
  ])('%s installs alone, keeps the types of what it wraps, and bundles for a browser', async (name, from) => {
    const place = await installed([tarball(name)], { 'use.js': use(from), 'typed.ts': typed(from) })
    expect(await must(['node', 'use.js'], place)).toBe('CHAOS_ERROR\n')
    await tsc(place)
    const { outputFiles } = await build({
      entryPoints: [join(place.cwd, 'use.js')],
      bundle: true,
      platform: 'browser',
      write: false,
    })
    const printed = await new Promise((log) =>
      runInNewContext(outputFiles[0].text, { console: { log }, AbortController, AbortSignal, TextEncoder }),
    )
    expect(printed).toBe('CHAOS_ERROR')
  })

  test('scenarios are typed, and become vitest tests with a readable failure', async () => {
    const place = await installed([...PACKAGES.filter((name) => name !== 'cli').map(tarball), 'vitest@4'], {
      'retry.mjs': read(RETRY),
      'good.chaos.yml': ledger({ plugins: 'retry.mjs' }),
      'bad.chaos.yml': ledger({ plugins: [] }),
      'chaos.test.js': `import { testScenarios } from '@dsh-chaos/experiment/vitest'\ntestScenarios()`,
      'typed.ts': `import { testScenario } from '@dsh-chaos/experiment'
export const verdict: 'PASS' | 'FAIL' | 'INCONCLUSIVE' = (await testScenario({ task: 'x', expect: { done: ({ workspace }) => workspace.length > 0 } })).verdict
// @ts-expect-error
await testScenario({ task: 'x', rules: [{ id: 'r', action: 'explode' }] })`,
    })
    await tsc(place, '--skipLibCheck')
    const { code, stdout, stderr } = await exec(['npx', '--no', 'vitest', 'run'], {
      ...place,
      env: { ...place.env, NO_COLOR: '1' },
    })
    expect([code, stdout]).toEqual([1, expect.stringContaining('1 failed | 1 passed')])
    expect(stderr).toMatch(/not-recovered: [^]*Repeat: dsh-chaos test bad\.chaos\.yml/)
  })
})

describe('the bundle', () => {
  const HEADLESS = ['--profile', 'headless']
  const add = (spec, env) =>
    must([...JSON.parse(process.env.TESTS_DSH), 'plugin', ...HEADLESS, 'add', spec], {
      env: { ...env, PATH: `${repo('node_modules/.bin')}:${PATH}` },
    })
  const RULES = [
    {
      id: 'tool-chaos',
      config: { enabled: true, dryRun: false, rules: [{ id: 'theirs', tool: 'bash', action: 'lose-result' }] },
    },
  ]

  test('changes nothing until a patch gives it rules, and is never loaded twice', () =>
    withProvider(diligent([bash(APPEND)]), async (provider) => {
      const env = { DSH_HOME: project() }
      const plain = async (...args) => {
        const cwd = project({ 'p.yml': [...RULES, { id: 'tool-chaos-reporter', disabled: false }] })
        return {
          ...(await dsh([...HEADLESS, ...args, 'Record it.'], { cwd, env: { ...env, ...provider.env } })),
          ledger: read(cwd, 'ledger.txt'),
        }
      }
      const before = await plain()
      await add(tarball('runtime'), env)
      expect(await plain()).toEqual(before)
      expect(await plain('--patch', 'p.yml')).toMatchObject({
        ledger: 'order-7\norder-7\n',
        stderr: expect.stringMatching(/^DSH_TOOL_CHAOS_EVENT \{"plugin".*"injected":true.*\n$/),
      })
      const manifest = JSON.parse(read(env.DSH_HOME, 'profiles/headless/node_modules/dsh-tool-chaos/package.json'))
      expect([manifest.dependencies, manifest.peerDependencies]).toEqual([undefined, undefined])

      project({ 'profiles/headless/cordis.patch.yml': RULES }, env.DSH_HOME)
      const { result, report } = await judge(ledger(), { env })
      expect([result, report.runs.map(({ chaos: { rules } }) => rules)]).toEqual([
        'PASS recovered',
        [[], ['outage'], ['outage']],
      ])
      const cwd = project({ 'p.yml': RULES, 's.yml': script(bash(APPEND)).script })
      const { json } = await chaos(
        [
          'run',
          '--json',
          '--mode',
          'experiment',
          '--patch',
          'p.yml',
          '--script',
          's.yml',
          '--task',
          'x',
          '--source',
          tarball('runtime'),
        ],
        { cwd, env },
      )
      expect([json.verdict, json.chaos.injected]).toEqual(['passed', 1])
    }))

  test("a user's bundle is loaded from its checkout, and its installed twin is turned off", async () => {
    const env = { DSH_HOME: project() }
    const bundle = (code) => ({
      'package.json': JSON.stringify({
        name: 'my-retry',
        version: '1.0.0',
        type: 'module',
        exports: { '.': { default: './lib/main.js' } },
        dsh: { bundle: { patch: './rows.yml' } },
      }),
      'rows.yml': [{ insert: [{ id: 'my-retry', name: 'my-retry', config: { attempts: 1 } }] }],
      'lib/main.js': code,
    })
    await add(`file:${project(bundle(`export function apply() { throw new Error('the twin ran') }`))}`, env)
    const before = filesIn(join(env.DSH_HOME, 'profiles/headless'))['package.json']
    const files = { ...bundle(read(RETRY)), 'more.yml': [{ id: 'my-retry', config: { attempts: 2 } }] }
    const { result, report, cwd } = await judge(ledger({ plugins: [{ path: '.' }], patches: ['more.yml'] }), {
      env,
      files,
    })
    expect([result, report.plugins]).toEqual(['PASS recovered', [join(cwd, 'lib/main.js')]])
    expect(read(env.DSH_HOME, 'profiles/headless/package.json')).toBe(before)
  })
})
