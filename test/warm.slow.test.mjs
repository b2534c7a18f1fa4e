import { describe, expect, test } from 'vitest'
import { APPEND, bash, chaos, example, explore, ledger, script } from './support/cli.mjs'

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
