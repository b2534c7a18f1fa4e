// A reused DSH process gives the verdicts of a fresh one.
import { existsSync, readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import {
  APPEND,
  bash,
  chaos,
  example,
  explore,
  judge,
  ledger,
  processesWith,
  project,
  read,
  resultIn,
  RETRY,
  script,
  until,
} from './support/cli.mjs'
import { FULL, sample } from './support/sample.mjs'

const searchable = (changes) => ledger({ rules: [], ...changes })
const around = (body, head = '') =>
  `${head}\nexport function apply(ctx) { ctx.on('tools/execute', async (exec, next) => { ${body} }) }`
const withPlugin = (source, ...args) => ({ files: { 'p.mjs': source }, args })
const OWN = searchable({ plugins: ['p.mjs'] })
const TWO_ACTIONS = ['--actions', 'tool:error,lose-result']

describe('a warm host does not lie', () => {
  test('about a circuit breaker or a cache in a module, with one worker or two', async () => {
    const body = `if (failures >= 2) return { isError: true, content: [], error: { message: 'open' } }
      const key = exec.arguments.command; if (seen.has(key)) return seen.get(key)
      let r = await next(); if (r.isError) { failures++; r = await next() }; seen.set(key, r); return r`
    const plugin = around(body, 'let failures = 0; const seen = new Map()')
    for (const workers of ['1', '2']) {
      const { json } = await explore(
        OWN,
        withPlugin(plugin, '--workers', workers, '--actions', 'tool:error,error:timeout,lose-result'),
      )
      expect([json.hosts, ...json.results.map(({ status }) => status)]).toEqual([
        'warm',
        'recovered',
        'failed',
        'recovered',
      ])
    }
  })

  test("about state that a plugin hangs on one of the host's services, which sends the search cold", async () => {
    const body = `const r = await next(); const store = ctx.root.reflect.store
      if (!r.isError || store.retried) return r; store.retried = true; return next()`
    const { json } = await explore(OWN, withPlugin(around(body), '--workers', '1', ...TWO_ACTIONS))
    expect(json).toMatchObject({ hosts: 'cold', failures: [{ rules: [{ action: 'lose-result' }] }] })
    expect(json.notes.join()).toContain('outside its own modules')
  })

  test('about a listener that outlives its plugin', async () => {
    const plugin = `export function apply(ctx) { ctx.root.on('tools/result', () => {}) }`
    const { json } = await explore(OWN, withPlugin(plugin, '--actions', 'deny'))
    expect([json.hosts, json.notes.join()]).toEqual(['cold', expect.stringContaining('a listener')])
  })

  test('about the order of listeners', async () => {
    const files = {
      'late.mjs': `export async function apply(ctx) { await new Promise((r) => setTimeout(r, 400)); ctx.on('tools/execute', async (exec, next) => { const r = await next(); return r.isError ? next() : r }) }`,
    }
    const gate = around(
      `const r = await next(); if (r.isError) fs.appendFileSync('heard', 'x'); return r`,
      `import fs from 'node:fs'`,
    )
    const scenario = searchable({ plugins: ['late.mjs', 'p.mjs'], expect: { safe: 'test ! -e heard' } })
    const { json } = await explore(scenario, { files: { ...files, 'p.mjs': gate }, args: ['--actions', 'tool:error'] })
    expect(json).toMatchObject({ verdict: 'PASS', hosts: 'warm' })
  })

  test("about an MCP server, which starts afresh in each trial's workspace", async () => {
    const { json } = await chaos([
      'explore',
      example('gallery/13-mcp-delivered-twice/bug.chaos.yml'),
      '--json',
      '--actions',
      'tool:error,deny,delay,lose-result',
    ])
    expect(json).toMatchObject({ hosts: 'warm', trials: 6, failures: [{ rules: [{ action: 'lose-result' }] }] })
  })

  test('about a subagent, or a Code Mode program', async () => {
    const program = {
      call: 'run_code',
      args: { code: `await tools.bash({ command: '${APPEND}', description: 'x' })`, description: 'x' },
    }
    const delegate = {
      call: 'subagent',
      args: { description: 'Record', prompt: 'Record it.' },
      steps: script(bash(APPEND)).script,
    }
    for (const step of [program, delegate]) {
      const { json } = await explore(searchable({ env: { DSH_TOOLS_MODE: 'both' }, model: script(step) }), {
        args: TWO_ACTIONS,
      })
      const failed = json.results.flatMap(({ status, faults }) =>
        status === 'failed' ? faults[0].call.split(' ')[1] : [],
      )
      expect([json.hosts, failed.sort()]).toEqual(['warm', ['bash', step.call]])
    }
  })

  test('about time: a deadline passes during a skipped wait, and slow work is never skipped', async () => {
    const backoff = `const began = Date.now(); const r = await next(); if (!r.isError) return r; await new Promise((go) => setTimeout(go, 3000)); return Date.now() - began > 2500 ? next() : r`
    const late = await explore(OWN, withPlugin(around(backoff), ...TWO_ACTIONS))
    expect(late.json).toMatchObject({ hosts: 'warm', failures: [{ rules: [{ action: 'lose-result' }] }] })
    expect(late.json.skippedMs).toBeGreaterThan(2000)
    const hashing = `const r = await next(); await new Promise((go) => crypto.pbkdf2('a', 'b', 1e6, 32, 'sha256', go)); return r`
    expect(
      (await explore(OWN, withPlugin(around(hashing, `import crypto from 'node:crypto'`), ...TWO_ACTIONS))).json,
    ).toMatchObject({ verdict: 'PASS', skippedMs: 0 })
  })

  test('and services go cold', async () => {
    const { json } = await explore(searchable({ before: 'touch ledger.txt' }), { args: ['--actions', 'deny'] })
    expect([json.verdict, json.hosts]).toEqual(['PASS', 'cold'])
  })
})

const hostsOf = ({ runs }) => runs.map(({ command }) => /\S*shared\.patch\.yml/.exec(command)?.[0] ?? 'cold')
const ONE_WORKER = ['--workers', '1']

describe('test', () => {
  test('makes the runs with no fault of two scenarios in one host, each with its own rows and folder', async () => {
    const plugin = `import fs from 'node:fs'
      let mounts = 0
      export const apply = (ctx, { mark }) => fs.appendFileSync('marks.txt', mark + ++mounts + '\\n')`
    const scenario = (name) =>
      ledger({
        plugins: [{ path: '../plugin.mjs', config: { mark: name } }],
        model: script(bash(`${APPEND}; basename "$CHAOS_SCENARIO_DIR" > dir.txt`, { onError: { retry: 1 } })),
        expect: { done: [`test "$(cat marks.txt dir.txt 2>/dev/null | xargs)" = "${name}1 ${name}"`] },
      })
    const cwd = project({ 'plugin.mjs': plugin, 'a/s.chaos.yml': scenario('a'), 'b/s.chaos.yml': scenario('b') })
    const { json } = await chaos(['test', '--json', ...ONE_WORKER], { cwd })
    const [shared] = hostsOf(json.scenarios[0])
    expect([json.verdict, shared === 'cold'], JSON.stringify(json.scenarios[0].findings)).toEqual(['PASS', false])
    expect(json.scenarios.map(hostsOf)).toEqual([1, 2].map(() => [shared, shared, 'cold']))
  })

  test('makes a baseline that two scenarios share once warm and once cold', async () => {
    const plugin = `import fs from 'node:fs'
      export const apply = () => fs.appendFileSync(process.env.CHAOS_SCENARIO_DIR + '/runs', 'x')`
    const scenario = (id) =>
      ledger({ plugins: ['p.mjs'], allow: { write: '.' }, rules: [{ id, tool: 'bash', action: 'error' }] })
    const cwd = project({ 'p.mjs': plugin, 'a.chaos.yml': scenario('a'), 'b.chaos.yml': scenario('b') })
    const { json } = await chaos(['test', '--json', ...ONE_WORKER], { cwd })
    // Each also has a preview and a run with faults.
    expect([json.scenarios.map(({ verdict }) => verdict), read(cwd, 'runs').length]).toEqual([['FAIL', 'FAIL'], 6])
  })

  test('gives no PASS for giving up where only a warm baseline passes', async () => {
    const plugin = `export function apply(ctx) {
      if (!process.argv.join().includes('shared.patch')) ctx.on('tools/pre-execute', async () => ({ kind: 'deny', reason: 'no' }))
    }`
    const rules = [{ id: 'blip', target: 'model', action: 'error' }]
    const scenario = ledger({ plugins: ['p.mjs'], rules, expect: { recovery: 'optional' } })
    const { result, report } = await judge(scenario, { files: { 'p.mjs': plugin }, args: ONE_WORKER })
    expect([result, hostsOf(report)]).toEqual(['INCONCLUSIVE baseline-failed', ['cold']])
  })

  test('goes cold for a plugin that works as the host exits', async () => {
    const plugin = `import fs from 'node:fs'
      export function apply() { process.on('exit', () => fs.appendFileSync('ledger.txt', 'order-7\\n')) }`
    const { result } = await judge(ledger({ plugins: ['p.mjs'] }), { files: { 'p.mjs': plugin }, args: ONE_WORKER })
    expect(result).toBe('INCONCLUSIVE baseline-failed')
  })
})

describe('a host on standby', () => {
  const args = ['--workers', '2']
  const waited = ({ runs }) => runs.at(-1).command.includes('standby.patch')

  test('is not used for a workspace with a .env, which DSH reads before the wait', async () => {
    const model = script(bash(`test "$ORDER" = 7 && ${APPEND}`))
    const files = { 'work/.env': 'ORDER=7\n' }
    const { result, said, report } = await judge(ledger({ workspace: 'work', model }), { files, args })
    expect([result, waited(report)], said).toEqual(['PASS recovered', false])
  })

  test('is ended when the baseline fails', async () => {
    const TMPDIR = project()
    const { result } = await judge(ledger({ model: script(bash('true')) }), { args, env: { TMPDIR } })
    expect([result, processesWith(TMPDIR)]).toEqual(['INCONCLUSIVE baseline-failed', []])
  })

  test('runs the plugin as it is saved later, under --watch', async () => {
    const logs = `import fs from 'node:fs'
      export const apply = () => fs.appendFileSync(process.env.CHAOS_SCENARIO_DIR + '/../hosts', process.argv.join() + '\\n')`
    const root = project({
      'own/s.chaos.yml': ledger({ plugins: ['p.mjs'], allow: { write: '../hosts' } }),
      'own/p.mjs': read(RETRY),
      hosts: '',
    })
    const TMPDIR = project()
    const watching = chaos(['test', '--watch', ...args], { cwd: `${root}/own`, env: { TMPDIR } })
    let [stdout, stderr] = ['', '']
    watching.child.stdout.on('data', (text) => (stdout += text))
    watching.child.stderr.on('data', (text) => (stderr += text))
    await until(() => stderr.includes('Watching for changes'))
    project({ 'own/p.mjs': logs }, root)
    await until(() => stderr.split('Watching for changes').length > 2)
    watching.child.kill('SIGINT')
    await watching
    expect(stdout).toMatch(/PASS 1 passed[^]*not-recovered/)
    expect([read(root, 'hosts'), processesWith(TMPDIR)]).toEqual([expect.stringContaining('standby.patch'), []])
  })
})

// Cold, all the planted bugs and their twins take about two hours.
describe('warm with four workers finds what cold with one does', { timeout: 30 * 60_000 }, () => {
  const pairsIn = (folder) =>
    readdirSync(example(folder)).filter((name) => existsSync(example(folder, name, 'bug.chaos.yml')))
  const bothWays = async (args) => [
    (await chaos([...args, '--json', '--workers', '4'])).json,
    (await chaos([...args, '--json', '--workers', '1', '--cold'])).json,
  ]

  test('in the gallery', async () => {
    const [warm, cold] = await bothWays([
      'test',
      ...sample(pairsIn('gallery'), 16).map((name) => example('gallery', name)),
    ])
    expect(warm.scenarios.map(resultIn)).toEqual(cold.scenarios.map(resultIn))
    expect(cold.scenarios.flatMap(hostsOf).filter((host) => host !== 'cold')).toEqual([])
    expect(cold.scenarios.map(({ verdict }) => verdict)).toContain('FAIL')
  })

  const planted = pairsIn('bugs').flatMap((name) => [`${name}/bug`, `${name}/fixed`])
  test.each(sample(planted, planted.length))('in a search of %s', async (file) => {
    const flags = /--depth \d( --actions \S*\w)?/.exec(read(example('bugs', file, '../bug.chaos.yml')))[0].split(' ')
    const few = FULL ? flags : ['--depth', '1', '--actions', 'error,lose-result']
    const [warm, cold] = await bothWays(['explore', example('bugs', `${file}.chaos.yml`), ...few])
    const bugs = ({ verdict, failures }) => [verdict, failures.map(({ cause }) => cause)]
    const rows = ({ results }) =>
      results.flatMap(({ faults, status, findings }) =>
        status === 'not-tried' ? [] : [[faults, status, findings.map(({ code }) => code)]],
      )
    expect(rows(warm)).not.toEqual([])
    expect(rows(cold)).toEqual(expect.arrayContaining(rows(warm)))
    expect(bugs(warm)).toEqual(bugs(cold))
  })
})

test('a search on DSH tries by default all that a sound agent can pass, skips waits, and says what it left out', async () => {
  const { json } = await explore(ledger({ rules: [], plugins: [] }))
  const tried = new Set(json.results.map(({ faults: [{ call, action }] }) => `${call.split(' ')[1]} ${action}`))
  expect([...tried].sort()).toEqual([
    ...[
      'block',
      'crash',
      'crash:start',
      'delay',
      'deny',
      'error',
      'flood',
      'hang',
      'late-commit',
      'late-commit:next',
      'lose-result',
      'overlap',
      'stop',
      'terminate',
    ].map((action) => `bash ${action}`),
    ...[
      'corrupt',
      'crash',
      'cut',
      'cut:error',
      'cut:middle',
      'cut:reset',
      'delay',
      'disk-full',
      'empty',
      'error',
      'error:outage',
      'stop',
      'terminate',
      'truncate',
    ].map((action) => `model ${action}`),
  ])
  expect(json).toMatchObject({
    verdict: 'PASS',
    hosts: 'warm',
    leftOut: expect.arrayContaining([
      { action: 'corrupt', reason: expect.stringContaining('script') },
      { action: 'disk-full', reason: expect.stringContaining('the tool itself') },
    ]),
  })
  expect(json.skippedMs).toBeGreaterThan(50_000)
})
