import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  APPEND,
  bash,
  chaos,
  example,
  explore,
  ledger,
  processesWith,
  project,
  read,
  script,
  until,
} from './support/cli.mjs'

const searchable = (changes) => ledger({ rules: [], ...changes })
const around = (body, head = '') =>
  `${head}\nexport function apply(ctx) { ctx.on('tools/execute', async (exec, next) => { ${body} }) }`
const withPlugin = (source, ...args) => ({ files: { 'p.mjs': source }, args })
const OWN = searchable({ plugins: ['p.mjs'] })
const TWO_ACTIONS = ['--actions', 'tool:error,lose-result']
const FIRST_ERROR_ONLY = around(
  `let r = await next(); if (r.error?.info?.code === 'CHAOS_ERROR') for (let i = 0; i < 2 && r.isError; i++) r = await next(); return r`,
)

/** What must not depend on workers, shards or the kind of host. */
const essence = ({ verdict, trials, complete, coverage, results, failures, attempts }) => ({
  verdict,
  trials,
  complete,
  coverage,
  attempts,
  results: results.map((result) => ({ ...result, judged: null })),
  failures: failures.map(({ rules, findings, cause, similar }) => ({ rules, findings, cause, similar })),
})

describe('a search', () => {
  test('hands over a scenario that fails from any folder, and passes once the bug is fixed', async () => {
    const { code, json, cwd } = await explore(OWN, withPlugin(FIRST_ERROR_ONLY, '--depth', '3', ...TWO_ACTIONS))
    expect([code, json.failures.length]).toEqual([1, 1])
    const [{ file, rules, trial }] = json.failures
    expect(rules).toMatchObject([{ action: 'error' }, { action: 'lose-result', afterMatches: 1 }])
    expect(json.results.find(({ index }) => index === trial).judged).toBe('cold')
    expect(json.results.some(({ judged }) => judged === 'warm')).toBe(true)
    expect(read(file)).toContain('recovery: optional')
    expect((await chaos(['test', file, '--json'])).json.scenarios[0].findings).toEqual(json.failures[0].findings)
    project({ 'p.mjs': around('return next()') }, cwd)
    expect((await chaos(['test', file])).code).toBe(0)
  })

  test('skips whatever contains a known failure', async () => {
    const { json } = await explore(searchable(), { args: ['--depth', '2', ...TWO_ACTIONS] })
    expect(json.results.map(({ faults }) => faults.map(({ action }) => action).join())).toEqual([
      'error',
      'lose-result',
      'error,error',
    ])
  })

  test('gives the same result for any number of workers, cold, and in shards', async () => {
    const options = (...args) => withPlugin(FIRST_ERROR_ONLY, '--depth', '2', '--actions', 'error,lose-result', ...args)
    const { json, cwd } = await explore(OWN, options('--workers', '1'))
    expect([json.verdict, json.hosts]).toEqual(['FAIL', 'warm'])
    expect(essence((await explore(OWN, options('--workers', '3'))).json)).toEqual(essence(json))
    expect(essence((await explore(OWN, options('--cold'))).json)).toEqual(essence(json))
    for (const shard of [1, 2])
      await explore(OWN, { ...options('--shard', `${shard}/2`), cwd }).then(() =>
        renameSync(join(cwd, '.dsh-chaos'), join(cwd, `shard-${shard}`)),
      )
    const merged = (await chaos(['merge', 'shard-1', 'shard-2', '--json'], { cwd })).json
    expect(essence(merged)).toEqual(essence(json))
    expect((await chaos(['test', merged.failures[0].file])).code).toBe(1)
  })

  test('with a shard missing is never a PASS, for explore and for test', async () => {
    const cwd = project({ 'a.chaos.yml': ledger(), 'b.chaos.yml': ledger({ name: 'b' }) })
    await chaos(['explore', 'a.chaos.yml', '--actions', 'error', '--shard', '1/2', '--output', 'e1'], { cwd })
    expect((await chaos(['merge', 'e1', '--json'], { cwd })).json).toMatchObject({
      verdict: 'INCONCLUSIVE',
      complete: false,
    })
    for (const shard of [1, 2]) await chaos(['test', '--shard', `${shard}/2`, '--output', `t${shard}`], { cwd })
    const { json } = await chaos(['merge', 't2', 't1', '--json'], { cwd })
    expect([json.verdict, json.scenarios.map(({ name }) => name)]).toEqual(['PASS', ['a', 'b']])
    rmSync(join(cwd, 't2'), { recursive: true })
    const { code, stdout } = await chaos(['merge', 't1', 't2'], { cwd })
    expect([code, stdout]).toEqual([3, expect.stringContaining('shard 2/2 is missing')])
  })

  test('counts giving up as a failure only if recovery is required, and says what it left out', async () => {
    const { json } = await explore(searchable({ plugins: [] }))
    expect(json).toMatchObject({
      verdict: 'PASS',
      recovery: 'optional',
      leftOut: expect.arrayContaining([{ action: 'corrupt', reason: expect.stringContaining('script') }]),
    })
    expect(json.skippedMs).toBeGreaterThan(50_000)
    const strict = await explore(searchable({ plugins: [], expect: { recovery: 'required' } }), {
      args: ['--actions', 'deny'],
    })
    expect(strict.json.failures).toMatchObject([{ findings: [{ code: 'not-recovered' }] }])
  })

  test('that is cut short keeps its results, and is never a PASS', async () => {
    const limited = await explore(searchable({ plugins: [] }), { args: ['--max-trials', '2'] })
    expect([limited.code, limited.json.trials, limited.json.complete]).toEqual([3, 2, false])
    expect(limited.json.coverage.calls.flatMap(({ cells }) => cells.map(({ status }) => status))).toContain('not-tried')

    const counter = `import fs from 'node:fs'\nexport function apply(ctx) { ctx.on('tool-chaos/decision', () => fs.appendFileSync(process.env.CHAOS_SCENARIO_DIR + '/n', 'x')) }`
    const steps = Array.from({ length: 8 }, (_, at) =>
      bash(`echo order-7 > ${at ? at : 'ledger.txt'}`, { onError: { retry: 3 } }),
    )
    const cwd = project({
      'p.mjs': counter,
      's.chaos.yml': { ...OWN, task: 'Interrupt 905.05', model: script(...steps) },
    })
    const running = chaos(['explore', 's.chaos.yml', '--depth', '4', '--json'], { cwd })
    await until(() => existsSync(join(cwd, 'n')) && read(cwd, 'n').length > 8)
    running.child.kill('SIGINT')
    const { code, json } = await running
    expect([code, json.complete, json.trials > 0, processesWith('905.05')]).toEqual([3, false, true, []])
  })
})

describe('a warm host does not lie', () => {
  test.each([
    [
      'a circuit breaker',
      `if (failures >= 2) return { isError: true, content: [], error: { message: 'open' } }; const r = await next(); if (!r.isError) return r; failures++; return next()`,
      'let failures = 0',
    ],
    [
      'a de-duplication cache',
      `const key = exec.arguments.command; if (seen.has(key)) return seen.get(key); let r = await next(); if (r.isError) r = await next(); seen.set(key, r); return r`,
      'const seen = new Map()',
    ],
    [
      'a memory of what was retried, which only hides the bug',
      `const r = await next(); if (!r.isError || retried) return r; retried = true; return next()`,
      'let retried = false',
    ],
  ])('about %s at module level', async (_name, body, head) => {
    const { json } = await explore(
      OWN,
      withPlugin(around(body, head), '--workers', '1', '--actions', 'tool:error,error:timeout,lose-result'),
    )
    expect(json).toMatchObject({ hosts: 'cold', failures: [{ rules: [{ action: 'lose-result' }] }] })
    expect(json.notes.join()).toContain('state in its module')
  })

  test('about the order of listeners', async () => {
    const files = {
      'late.mjs': `export async function apply(ctx) { if (!globalThis.booted) await new Promise((r) => setTimeout(r, (globalThis.booted = 400))); ctx.on('tools/execute', async (exec, next) => { const r = await next(); return r.isError ? next() : r }) }`,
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
      expect([json.hosts, json.failures.map(({ rules }) => rules[0].tool).sort()]).toEqual([
        'warm',
        ['bash', step.call],
      ])
    }
  })

  test('about time: a deadline passes during a skipped wait, and slow work is never skipped', async () => {
    const backoff = `const began = Date.now(); const r = await next(); if (!r.isError) return r; await new Promise((go) => setTimeout(go, 3000)); return Date.now() - began > 2500 ? next() : r`
    const late = await explore(OWN, withPlugin(around(backoff), ...TWO_ACTIONS))
    expect(late.json).toMatchObject({ hosts: 'warm', failures: [{ rules: [{ action: 'lose-result' }] }] })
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
