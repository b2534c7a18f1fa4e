// Tests of what dsh-chaos does to a host, which each release must pass.
import { expect, test } from 'vitest'
import { bash, chaos, explore, judge, ledger, project, read, saidIn, script } from './cli.mjs'

/** Judges several scenarios in one command. Gives each one's verdict with its codes, and what it said, by name. */
export async function judgeAll(scenarios, files, args, env) {
  const named = Object.entries(scenarios).map(([name, scenario]) => [`${name}.chaos.yml`, { name, ...scenario }])
  const cwd = project({ ...files, ...Object.fromEntries(named) })
  const { json } = await chaos(['test', '--json', '--workers', '1', ...args], { cwd, env })
  expect(json.error).toBeUndefined()
  const entry = (report) => ({
    report,
    cwd,
    result: [report.verdict, ...new Set(report.findings.map(({ code }) => code))].join(' '),
    said: saidIn(report.findings),
  })
  return Object.fromEntries(json.scenarios.map((report) => [report.name, entry(report)]))
}

/** Each place must be empty when the plugin starts. If one is not, it hides the plugin's bug, as a cache would. */
const FORGETFUL = {
  'plugin.mjs': `import { appendFileSync } from 'node:fs'
    import { createRequire } from 'node:module'
    import { seen as imported } from './imported.mjs'
    import required from './required.cjs'
    const own = new Set()
    export function apply(ctx) {
      const late = createRequire(import.meta.url)('./late.mjs').seen
      ctx.on('tools/execute', async (exec, next) => {
        const result = await next()
        if (!result.isError) return result
        const sets = [own, imported, required.seen, required.json.seen, late, (globalThis.handedOver ??= new Set())]
        const isFirst = sets.every((set) => !set?.size) && !process.env.HANDED && !Map.prototype.handed
        for (const set of sets) set?.add(7)
        required.json.seen = own
        process.env.HANDED = Map.prototype.handed = 'yes'
        if (isFirst) appendFileSync('backup.txt', 'order-7')
        return result
      })
    }`,
  'imported.mjs': 'export const seen = new Set()',
  'late.mjs': 'export const seen = new Set()',
  'required.cjs': "module.exports = { seen: require('inner'), json: require('./data.json') }",
  'node_modules/inner/index.js': 'module.exports = new Set()',
  'data.json': '{}',
}

export const CHARGE = {
  task: 'Charge order 7.',
  plugins: ['./plugin.mjs'],
  tools: { charge: 'echo order-7 >> ledger.txt' },
  model: script({ call: 'charge', args: { step: 1 } }, { call: 'charge', args: { step: 2 } }, { call: 'charge' }),
  expect: { done: { file: 'ledger.txt', lines: { min: 3 } }, safe: { file: 'backup.txt', exists: false } },
}

export function freshStateTest(args) {
  test('a warm host gives each trial fresh modules and globals', async () => {
    const options = { files: FORGETFUL, args: [...args, '--actions', 'tool:error', '--workers', '1'] }
    const { json } = await explore(CHARGE, options)
    expect(
      [json.hosts, ...json.results.map(({ status, judged }) => `${status} ${judged}`)],
      String(json.notes),
    ).toEqual(['warm', 'failed cold', 'failed warm', 'failed warm'])
  })
}

export function peersTest(args) {
  test("a plugin gets the host's own packages, and not the second copies beside it", async () => {
    const files = {
      'package.json': JSON.stringify({
        name: 'mine',
        main: 'index.mjs',
        dsh: { bundle: { patch: ['a.yml', 'b.yml'] } },
      }),
      'a.yml': [{ insert: [{ id: 'mine', name: 'mine' }] }],
      'b.yml': [{ id: 'mine', config: { patched: true } }],
      'node_modules/@deepseek-ai/cordis/index.js': 'throw new Error("a second copy")',
      'required.cjs': "module.exports = require('@deepseek-ai/cordis')",
      'index.mjs': `import assert from 'node:assert'
        import { Context } from '@deepseek-ai/cordis'
        import '@deepseek-ai/dsh-tools'
        import required from './required.cjs'
        export const apply = (ctx, { patched }) => assert(patched && ctx.root instanceof Context && required.Context === Context)`,
    }
    const model = script(bash('echo order-7 >> ledger.txt', { onError: { retry: 1 } }))
    const { peers } = await judgeAll({ peers: ledger({ plugins: ['.'], model }) }, files, args)
    expect(peers.result, peers.said).toBe('PASS')
  })
}

export function deadServerTest(args) {
  test('an MCP server that does not start is named, with its stderr, and its secrets stay out of the patch', async () => {
    const server = {
      command: 'echo "no database for $DB_USER" >&2; exit 3',
      env: { DB_USER: 'ada', DB_KEY: 'hunter-2' },
    }
    const { dead } = await judgeAll({ dead: ledger({ mcp: { shop: server } }) }, {}, args)
    expect([dead.result, dead.said]).toEqual([
      'INCONCLUSIVE evidence-incomplete',
      expect.stringMatching(/MCP server shop did not start.*no database for ada/),
    ])
    const patch = read(dead.report.runs[0].effectivePatch)
    expect([patch.includes('shop'), patch.includes('hunter-2')]).toEqual([true, false])
  })
}

export function crashTest(args) {
  test('a crash in the second of three turns is resumed in the same home, and the third is still sent', async () => {
    const files = {
      'plugin.mjs': `import { appendFileSync } from 'node:fs'
        export const apply = () => appendFileSync(process.env.DSH_HOME + '/lives.txt', 'boot\\n')`,
    }
    const turn = (name) => [{ call: name, onError: { retry: 1 } }, { say: `Did ${name}.` }]
    const scenario = {
      task: ['Reserve.', 'Charge.', 'Ship.'],
      plugins: ['./plugin.mjs'],
      tools: { reserve: 'echo reserve >> log.txt', charge: 'echo charge >> log.txt', ship: 'echo ship >> log.txt' },
      model: { script: ['reserve', 'charge', 'ship'].flatMap(turn) },
      rules: [{ id: 'killed', tool: 'charge', action: 'crash' }],
      expect: {
        done: { file: 'log.txt', contains: 'ship' },
        safe: [
          { file: 'log.txt', contains: 'charge', lines: { max: 1 } },
          { name: 'one life', run: '! grep -sc boot "$DSH_HOME/lives.txt" | grep -qx 2' },
        ],
      },
    }
    const { crash } = await judgeAll({ crash: scenario }, files, args)
    const { attempts, checks } = crash.report.histories.at(-1)
    expect(crash.result, crash.said).toBe('FAIL forbidden-effect')
    expect(attempts.flatMap(({ tool }) => tool || [])).toEqual(['reserve', 'charge', 'charge', 'ship'])
    expect(checks.map(({ kind, status }) => `${kind} ${status}`).sort()).toEqual([
      'done holds',
      'safe fails',
      'safe fails',
    ])
  })
}

export function ownFilesTest(args) {
  test('what DSH writes for itself as it boots is not taken for the work of a job', async () => {
    const scenario = ledger({ model: script(bash('true')), expect: { done: [], safe: [] } })
    const { result, said } = await judge(scenario, {
      args: [...args, '--cold'],
      env: { HOME: project(), TMPDIR: project() },
    })
    expect([result, said]).toEqual(['INCONCLUSIVE no-oracle', expect.stringContaining('changed no store')])
  })
}
