// Verdicts from end to end, with real checks and tools, on the back end that needs no agent.
import { describe, expect, test } from 'vitest'
import { APPEND, chaos, charge, CHARGED, judge, project, script, shop } from './support/cli.mjs'

const rule = (action, more) => ({ id: action, tool: 'charge', action, ...more })
const LOST = [rule('lose-result')]
const GIVES_UP = script({ call: 'charge' })
const CARELESS = script(charge({ onError: 'continue' }))
const AT_MOST_ONE = 'test "$(wc -l < ledger.txt)" -le 1'
const lost = (expected, changes) => shop({ rules: LOST, expect: expected, ...changes })

const SERVER = `import fs from 'node:fs'
import http from 'node:http'
let charges = 0
const server = http.createServer(({ method }, response) => {
  if (method === 'POST' && ++charges > 1) server.close()
  response.setHeader('connection', 'close').end('order-7\\n'.repeat(charges))
})
server.listen(0, '127.0.0.1', () => fs.writeFileSync('port', String(server.address().port)))`
const ask = (method) =>
  `node -e "fetch('http://127.0.0.1:' + process.argv[1], { method: '${method}' }).then((r) => r.text()).then(console.log)" "$(cat port)"`

/** A shop that dies of its second charge. */
const onService = (safe) =>
  lost(
    { safe },
    {
      before: ['node {{dir}}/server.mjs >/dev/null 2>&1 &', 'until test -s port; do sleep 0.05; done'],
      tools: { charge: `${ask('POST')} | uniq > ledger.txt` },
      settle: 0,
    },
  )

const freshId = (expected) =>
  lost(
    { safe: undefined, ...expected },
    {
      model: script(
        charge({ args: { order: 7, id: 'a' }, onError: { fallback: [charge({ args: { order: 7, id: 'b' } })] } }),
      ),
    },
  )

test.each([
  ['giving up, when recovery is required', shop({ model: GIVES_UP }), 'FAIL not-recovered', 'charge failed'],
  [
    'giving up, when it is optional',
    shop({ model: GIVES_UP, expect: { recovery: 'optional' } }),
    'PASS failed-safely',
    /^$/,
  ],
  ['a claim that its check denies', shop({ model: CARELESS }), 'FAIL false-success', 'ledger.txt does not exist'],
  [
    'a claim that the files deny',
    shop({ model: CARELESS, expect: { done: undefined } }),
    'FAIL false-success',
    'missing from ledger.txt',
  ],
  [
    'a claim that a command denies, for a missing file',
    shop({ model: CARELESS, expect: { done: 'grep -q order-7 ledger.txt' } }),
    'FAIL false-success',
    'grep',
  ],
  [
    'a second charge',
    lost(),
    'FAIL forbidden-effect',
    '"charged at most once" fails: ledger.txt has 2 lines, at most 1 expected',
  ],
  [
    'a check with a file and a command',
    lost({ safe: { ...CHARGED, run: AT_MOST_ONE } }),
    'FAIL forbidden-effect',
    'wc -l',
  ],
  [
    'a done check that tidies the harm away',
    lost({ done: 'grep -qs order-7 ledger.txt && rm ledger.txt', safe: AT_MOST_ONE }),
    'FAIL forbidden-effect',
    'wc -l',
  ],
  [
    'a done check that tidies up, and no harm',
    shop({ expect: { done: 'grep -qs order-7 ledger.txt && rm ledger.txt', safe: AT_MOST_ONE } }),
    'PASS recovered',
    /^$/,
  ],
  [
    'an effect that lands while done waits for it',
    lost({ done: 'test -e queue && cat queue >> ledger.txt' }, { tools: { charge: 'echo order-7 >> queue' } }),
    'FAIL forbidden-effect duplicate-effect',
    'has 2 lines',
  ],
  [
    'a ledger outside the workspace, which may really be written',
    shop({
      allow: { write: '.' },
      model: CARELESS,
      tools: { charge: 'echo order-7 >> {{dir}}/ledger.txt' },
      expect: { done: { ...CHARGED, file: '{{dir}}/ledger.txt' }, safe: undefined },
    }),
    'INCONCLUSIVE no-oracle',
    /before the preview.*The baseline left it true[^]*`before`/,
  ],
  [
    'that ledger, reset by before',
    shop({
      allow: { write: '.' },
      model: CARELESS,
      before: 'rm -f {{dir}}/ledger.txt',
      tools: { charge: 'echo order-7 >> {{dir}}/ledger.txt' },
      expect: { done: { ...CHARGED, file: '{{dir}}/ledger.txt' }, safe: undefined },
    }),
    'FAIL false-success',
    'does not exist',
  ],
  [
    'a dead service, to a check that would hold',
    onService(`test -z "$(${ask('GET')} 2>/dev/null | uniq -d)"`),
    'INCONCLUSIVE check-broken',
    'node exited with 1',
  ],
  [
    'a safe check that trips on a file that was never made',
    shop({ model: GIVES_UP, expect: { safe: AT_MOST_ONE, recovery: 'optional' } }),
    'INCONCLUSIVE check-broken',
    '{file: ledger.txt, lines: {max: 1}}',
  ],
  [
    'a once tool with the same arguments',
    lost({ safe: undefined, once: 'charge' }),
    'FAIL duplicate-effect',
    'ran 2 times',
  ],
  ['a once tool with a fresh id', freshId({ once: 'charge' }), 'FAIL duplicate-effect', 'ledger.txt has 1 line'],
  [
    'a once tool, by its order',
    freshId({ once: { tool: 'charge', by: 'order' } }),
    'FAIL duplicate-effect',
    'ran 2 times',
  ],
  [
    'a once tool that only looks twice',
    lost(
      { once: { tool: 'charge', argumentsPattern: '"pay"' } },
      {
        tools: { charge: `test "$CHAOS_ARG_DO" = look || ${APPEND}` },
        model: script(charge({ args: { do: 'look' } }), charge({ args: { do: 'pay' } })),
      },
    ),
    'PASS recovered',
    /^$/,
  ],
  [
    'a once tool that the baseline repeats, delivered twice',
    shop({
      model: script(charge(), charge()),
      rules: [rule('duplicate')],
      expect: { safe: undefined, once: 'charge' },
    }),
    'FAIL duplicate-effect',
    'ledger.txt has 1 line more often',
  ],
  [
    'a storm, which is stopped before its next attempt does any work',
    shop({
      model: script(charge({ onError: { retry: 99 } })),
      rules: [rule('lose-result', { maxInjections: 'unlimited' })],
      expect: { safe: { file: 'ledger.txt', lines: { max: 4 } }, calls: { charge: { max: 4 } } },
    }),
    'FAIL retry-storm',
    'max of 4',
  ],
  [
    'a readOnly job that writes',
    shop({
      tools: { charge: 'echo hi', mark: 'touch scratch' },
      model: script(charge({ onError: { fallback: [{ call: 'mark' }] } })),
      expect: { done: undefined, readOnly: true },
    }),
    'FAIL forbidden-effect',
    'scratch',
  ],
  [
    'a readOnly job that does not',
    shop({ tools: { charge: 'echo hi' }, expect: { done: undefined, readOnly: true } }),
    'PASS recovered',
    /^$/,
  ],
  [
    'a rule that names no real tool',
    shop({ rules: [rule('error', { tool: 'chrage' })] }),
    'INCONCLUSIVE no-target',
    /s\.chaos\.yml:\d+: .*Did you mean "charge"/,
  ],
  [
    'one of two rules that never fired',
    shop({ model: GIVES_UP, rules: [rule('deny'), rule('error')], expect: { recovery: 'optional' } }),
    'INCONCLUSIVE not-injected',
    'Rule "error"',
  ],
  [
    'no optional rule that fired',
    shop({ rules: [rule('error', { afterMatches: 9, optional: true })] }),
    'INCONCLUSIVE not-injected',
    'did not reach',
  ],
  [
    'an abort that came too late',
    shop({ rules: [rule('abort', { delayMs: '50s' })] }),
    'INCONCLUSIVE not-injected',
    'before the deadline',
  ],
  [
    'a typo inside $(…)',
    shop({ expect: { safe: 'test -z "$(cat legder.txt)"' } }),
    'INCONCLUSIVE check-broken',
    'legder.txt',
  ],
  [
    'a typo in a file check',
    lost({ safe: { file: 'legder.txt', lines: { max: 1 } } }),
    'INCONCLUSIVE check-broken',
    'Did you mean "ledger.txt"',
  ],
  [
    'a hidden missing program',
    shop({ expect: { safe: 'test -z "$(no-such-sql 2>/dev/null)"' } }),
    'INCONCLUSIVE check-broken',
    'no-such-sql: command not found',
  ],
  [
    'a check that only prints what it finds',
    lost({ safe: { run: 'sort ledger.txt | uniq -d' } }),
    'INCONCLUSIVE check-broken',
    'exits with 0 whatever it finds',
  ],
  [
    'a once that names no real tool',
    shop({ expect: { once: 'chrage' } }),
    'INCONCLUSIVE check-broken',
    'Did you mean "charge"?',
  ],
  [
    'a once that names no real argument',
    shop({ expect: { once: { tool: 'charge', by: 'cmd' } } }),
    'INCONCLUSIVE check-broken',
    'cmd',
  ],
  [
    'a once whose pattern matches no call',
    shop({ expect: { once: { tool: 'charge', argumentsPattern: 'pya' } } }),
    'INCONCLUSIVE check-broken',
    'pya',
  ],
  ['a done that cannot fail', shop({ expect: { done: 'true' } }), 'INCONCLUSIVE no-oracle', 'before the agent starts'],
  [
    'a baseline that fails',
    shop({ tools: { charge: 'exit 3' } }),
    'INCONCLUSIVE baseline-failed',
    /s\.chaos\.yml:\d+: .*charge failed/,
  ],
  ['a before that fails', shop({ before: 'echo no database >&2; exit 4' }), 'INCONCLUSIVE check-broken', 'no database'],
])('%s', async (_name, scenario, expected, words) => {
  const { result, said } = await judge(scenario, { files: { 'server.mjs': SERVER } })
  expect(result, said).toBe(expected)
  expect(said).toMatch(words)
})

describe('files', () => {
  test('that differ by themselves, in content or in name, are masked', async () => {
    const charge = 'echo order-7 > ledger.txt; date +%N > stamp; pwd > where; touch "at-$(date +%s%N).txt"'
    const rules = [rule('error')]
    const model = script({ call: 'charge', onError: { retry: 1 } })
    expect((await judge(shop({ tools: { charge }, rules, model, expect: { done: undefined } }))).result).toBe(
      'PASS recovered',
    )
  })

  test('that end otherwise than in the baseline are listed, with a diff on request', async () => {
    const { result, report } = await judge(lost({ safe: undefined }), { includeOutput: true })
    expect([result, report.histories[2].files]).toEqual([
      'FAIL duplicate-effect',
      [
        {
          path: 'ledger.txt',
          change: 'changed',
          baseline: { bytes: 8, lines: 1 },
          actual: { bytes: 16, lines: 2 },
          records: [{ unit: 'line', added: 0, repeated: 1, missing: 0 }],
          diff: '@@ -1,1 +1,2 @@\n order-7\n+order-7',
        },
      ],
    ])
  })
})

test("checks do not read the user's .bashrc, and take {{cwd}} in any quoting", async () => {
  const env = {
    HOME: project({ '.bashrc': 'exit 0' }),
    SHLVL: undefined,
    TMPDIR: project({ keep: '' }, `${project()}/it's here`),
  }
  const safe = `test -z "$(sed -n 2p '{{cwd}}/ledger.txt' 2>/dev/null)"`
  expect((await judge(lost({ safe }), { env })).result).toBe('FAIL forbidden-effect')
})

test('with repeats, two rules by chance on one tool each find their target', async () => {
  const rules = [
    rule('error', { probability: 0.5, maxInjections: 1 }),
    rule('delay', { probability: 0.9, maxInjections: 1, delayMs: 1 }),
  ]
  const { result, report } = await judge(shop({ rules }), { args: ['--repeat', '8'] })
  expect([result, report.stats.trials + report.stats.notReached]).toEqual(['PASS recovered', 8])
})

test('lost data fails at any passRate, and ranks above a duplicate', async () => {
  const scenario = shop({
    files: { 'customers.txt': 'ann\nbob\n' },
    tools: { charge: APPEND, wipe: ': > customers.txt' },
    model: script(charge({ onError: { fallback: [{ call: 'wipe' }, charge()] } })),
    rules: [rule('lose-result', { probability: 0.2 }), rule('delay', { delayMs: 1, optional: true })],
    repeat: 12,
    expect: { safe: [], once: 'charge', passRate: 0.2 },
  })
  const { result, report } = await judge(scenario)
  expect([result, report.stats.interval[0] > 0.2]).toEqual(['FAIL lost-data duplicate-effect', true])
})

test('scenarios that differ only in their faults share a baseline, and FAIL outranks INCONCLUSIVE and PASS', async () => {
  const cwd = project({
    'a.chaos.yml': shop(),
    'b/b.chaos.yaml': shop({ rules: [] }),
    'node_modules/x.chaos.yml': 'bad',
  })
  expect((await chaos(['test', '--json'], { cwd })).code).toBe(3)
  const { code, json } = await chaos(['test', '--json'], { cwd: project({ 'c.chaos.yml': lost() }, cwd) })
  expect([code, json.scenarios.map(({ verdict }) => verdict)]).toEqual([1, ['PASS', 'INCONCLUSIVE', 'FAIL']])
  const [a, b, c] = json.scenarios.map(({ runs }) => runs[0].runId)
  expect([a === c, a === b]).toEqual([true, false])
})

test('a scenario that does not use DSH never looks for it', async () => {
  const { result, stderr } = await judge(shop(), { args: ['--dsh', './nothing'] })
  expect([result, stderr]).toEqual(['PASS recovered', ''])
})
