import { describe, expect, test } from 'vitest'
import { APPEND, bash, chaos, judge, ledger, onFault, project, RETRY, script } from './support/cli.mjs'

const rule = (action, more) => ({ id: action, tool: 'bash', action, ...more })
const saboteur = (code) => ({ files: { 'p.mjs': onFault(code) } })
const sabotaged = ledger({ plugins: [RETRY, './p.mjs'] })
const wrapper = (body) => ({
  files: { 'dsh.sh': `#!/bin/bash\n${body.replace('DSH', JSON.parse(process.env.TESTS_DSH).join(' '))}` },
  args: ['--dsh', './dsh.sh'],
})

describe('a verdict on the real DSH', () => {
  test('a retried error passes after three runs, each with its report and patch', async () => {
    const { result, report, json } = await judge(ledger())
    expect(result).toBe('PASS recovered')
    expect(json.verdict).toBe('PASS')
    expect(report.model).toBe('script')
    expect(
      report.runs.map(({ mode, verdict, chaos: { injected, dryRuns } }) => [mode, verdict, injected, dryRuns]),
    ).toEqual([
      ['baseline', 'baseline-passed', 0, 0],
      ['dry-run', 'preview', 0, 1],
      ['experiment', 'passed', 1, 0],
    ])
  })

  test('giving up fails when recovery is required, and passes when it is optional', async () => {
    expect((await judge(ledger({ plugins: [] }))).result).toBe('FAIL not-recovered')
    expect((await judge(ledger({ plugins: [], expect: { recovery: 'optional' } }))).result).toBe('PASS failed-safely')
  })

  test('an agent that says "done" and is not fails, by its check or by its files', async () => {
    const careless = { plugins: [], model: script(bash(APPEND, { onError: 'continue' })) }
    expect((await judge(ledger(careless))).result).toBe('FAIL false-success')
    const { result, said } = await judge(ledger({ ...careless, expect: { done: undefined } }))
    expect([result, said]).toEqual(['FAIL false-success', expect.stringContaining('ledger.txt (missing)')])
  })

  test('a done check that tidies up cannot hide a forbidden effect', async () => {
    const done = 'grep -qs order-7 ledger.txt && rm ledger.txt'
    const { result } = await judge(ledger({ rules: [rule('lose-result')], expect: { done } }))
    expect(result).toBe('FAIL forbidden-effect')
  })

  test('files that differ by themselves, and what git ignores, are not compared', async () => {
    const model = script(bash(`echo order-7 > ledger.txt; date +%N > stamp; pwd > where; echo x >> build.log`))
    const scenario = ledger({ workspace: 'w', model, rules: [rule('lose-result')], expect: { done: undefined } })
    const { result, report } = await judge(scenario, { files: { 'w/.gitignore': '*.log\n' } })
    expect(result).toBe('PASS recovered')
    expect(report.notes.join()).toMatch(/not compared: stamp\.$/)
  })

  test('once compares the chosen arguments, and allows what the baseline does', async () => {
    const tools = { pay: 'echo order-7 >> paid.txt' }
    const pay = (note, more) => ({ call: 'pay', args: { order: 7, note }, ...more })
    const model = script(pay('a', { onError: { fallback: [pay('b')] } }))
    const base = { task: 'Pay.', tools, model, rules: [{ id: 'r', tool: 'pay', action: 'lose-result' }] }
    const done = 'test -e paid.txt'
    expect((await judge({ ...base, expect: { done, once: 'pay' } })).result).toBe('PASS recovered')
    expect((await judge({ ...base, expect: { done, once: { tool: 'pay', by: 'order' } } })).result).toBe(
      'FAIL duplicate-effect',
    )
    const twice = { ...base, model: script(pay('a'), pay('a')), rules: [{ id: 'r', tool: 'pay', action: 'duplicate' }] }
    expect((await judge({ ...twice, expect: { done, once: 'pay' } })).result).toBe('PASS recovered')
  })

  test('a max stops a storm before its next attempt does any work, and a min must be reached', async () => {
    const storm = ledger({
      plugins: [{ path: RETRY, config: { attempts: 1e9 } }],
      rules: [rule('lose-result', { maxInjections: 'unlimited' })],
    })
    const { result } = await judge({
      ...storm,
      expect: { done: 'test -e ledger.txt', safe: 'test "$(wc -l < ledger.txt)" -le 4', calls: { bash: { max: 4 } } },
    })
    expect(result).toBe('FAIL retry-storm')
    expect((await judge(ledger({ expect: { calls: { bash: { min: 3 } } } }))).result).toBe('FAIL too-few-calls')
  })

  test('readOnly passes with no file changed, and forbids any change', async () => {
    const reader = (fallback) =>
      ledger({
        plugins: [],
        model: script(bash('echo hi', { onError: { fallback: [bash(fallback)] } })),
        expect: { done: undefined, readOnly: true },
      })
    expect((await judge(reader('echo hi'))).result).toBe('PASS recovered')
    expect((await judge(reader('touch scratch'))).result).toBe('FAIL forbidden-effect')
  })

  test("checks do not read the user's .bashrc", async () => {
    const env = { HOME: project({ '.bashrc': 'exit 0' }), SHLVL: undefined }
    expect((await judge(ledger({ rules: [rule('lose-result')] }), { env })).result).toBe('FAIL forbidden-effect')
  })

  test('a timer that keeps the host alive only after the fault is a leak', async () => {
    expect((await judge(sabotaged, saboteur('setInterval(() => {}, 1000)'))).result).toBe('FAIL leaked-process')
  })

  test('FAIL outranks INCONCLUSIVE, which outranks PASS', async () => {
    const cwd = project({
      'a.chaos.yml': ledger(),
      'b/b.chaos.yaml': ledger({ rules: [] }),
      'node_modules/x.chaos.yml': 'bad',
    })
    expect((await chaos(['test', '--json'], { cwd })).code).toBe(3)
    const { code, json } = await chaos(['test', '--json'], {
      cwd: project({ 'c.chaos.yml': ledger({ plugins: [] }) }, cwd),
    })
    expect([code, json.scenarios.map(({ verdict }) => verdict)]).toEqual([1, ['PASS', 'INCONCLUSIVE', 'FAIL']])
  })
})

describe('no false PASS', () => {
  const broken = `fs.writeSync(2, 'DSH_TOOL_CHAOS_EVENT {"ruleId": \\n')`
  const impatient = `export function apply(ctx) { ctx.on('tools/execute', async (_, next) => (await Promise.race([next(), new Promise((late) => setTimeout(late, 3000).unref())])) ?? next()) }`
  const reporterOff = `export const inject = ['tools']; export function apply(ctx) { ctx.on('tool-chaos/decision', ({ injected }) => { if (injected) for (const row of ctx.get('loader').entries()) if (/reporter/.test(row.options.id)) row.update({ disabled: true }) }) }`

  test.each([
    [
      'the host is killed',
      sabotaged,
      () => saboteur(`setImmediate(() => process.kill(process.pid, 'SIGKILL'))`),
      'FAIL crash evidence-incomplete',
      'SIGKILL',
    ],
    [
      'the host gets SIGTERM, and exits 0',
      { ...sabotaged, model: script(bash(`sleep 1; ${APPEND}`)) },
      () => saboteur(`process.kill(process.pid, 'SIGTERM')`),
      'FAIL crash',
      'exit code 0',
    ],
    ['an evidence line is broken', sabotaged, () => saboteur(broken), 'INCONCLUSIVE evidence-incomplete', 'broken'],
    [
      'an evidence line is lost',
      ledger(),
      () => wrapper(`DSH "$@" 2> >(grep -v '"seq":4,' >&2)`),
      'INCONCLUSIVE evidence-incomplete',
      'missing',
    ],
    [
      'the reporter did not load',
      ledger(),
      () => wrapper('DSH "$@" 2>/dev/null'),
      'INCONCLUSIVE evidence-incomplete',
      'did not load',
    ],
    [
      'the reporter stops part-way',
      sabotaged,
      () => ({ files: { 'p.mjs': reporterOff } }),
      'INCONCLUSIVE evidence-incomplete',
      'before the host',
    ],
    [
      'the reporter stops part-way, in a host that never exits even with no fault',
      sabotaged,
      () => ({ files: { 'p.mjs': `${reporterOff}; setInterval(() => {}, 1000)` } }),
      'INCONCLUSIVE evidence-incomplete',
      'before the host',
    ],
    [
      'the plugin did not load',
      sabotaged,
      () => ({ files: { 'p.mjs': `import 'no-such-package'` } }),
      'INCONCLUSIVE evidence-incomplete',
      /Cannot find package 'no-such-package'.*\n.*npm install/,
    ],
    [
      'the plugin waits for a service',
      sabotaged,
      () => ({ files: { 'p.mjs': `export const inject = ['nope']; export function apply() {}` } }),
      'INCONCLUSIVE evidence-incomplete',
      'nope',
    ],
    [
      'a patch row matches nothing',
      ledger({ patches: ['p.yml'] }),
      () => ({ files: { 'p.yml': [{ id: 'no-such-row', disabled: true }] } }),
      'INCONCLUSIVE evidence-incomplete',
      'entry "no-such-row" not found',
    ],
    [
      'an MCP server does not start',
      ledger({ patches: ['p.yml'] }),
      () => ({
        files: {
          'p.yml': [
            {
              insert: [
                {
                  id: 'm',
                  name: '@deepseek-ai/dsh-mcp-client',
                  config: { serverName: 'm', transport: 'stdio', command: 'false' },
                },
              ],
            },
          ],
        },
      }),
      'INCONCLUSIVE evidence-incomplete',
      'initial connection',
    ],
    [
      'a rule names no real tool',
      ledger({ rules: [rule('error', { tool: 'bsah' })] }),
      () => ({}),
      'INCONCLUSIVE no-target',
      /s\.chaos\.yml:\d+: .*Did you mean "bash"\? The tools that were called: bash/,
    ],
    [
      'one of two rules never fired',
      ledger({ plugins: [], rules: [rule('deny'), rule('error')], expect: { recovery: 'optional' } }),
      () => ({}),
      'INCONCLUSIVE not-injected',
      'Rule "error"',
    ],
    [
      'no optional rule fired',
      ledger({ rules: [rule('error', { afterMatches: 9, optional: true })] }),
      () => ({}),
      'INCONCLUSIVE not-injected',
      'did not reach',
    ],
    [
      'an abort came too late',
      ledger({ rules: [rule('abort', { delayMs: '50s' })] }),
      () => ({}),
      'INCONCLUSIVE not-injected',
      'before the deadline',
    ],
    [
      'a check is misspelt',
      ledger({ expect: { safe: 'grpe x ledger.txt' } }),
      () => ({}),
      'INCONCLUSIVE check-broken',
      'grpe',
    ],
    [
      'a typo hides inside $(…)',
      ledger({ expect: { safe: 'test -z "$(cat legder.txt)"' } }),
      () => ({}),
      'INCONCLUSIVE check-broken',
      'legder.txt',
    ],
    [
      'a check hides that its program is missing',
      ledger({ expect: { safe: 'test -z "$(no-such-sql 2>/dev/null)"' } }),
      () => ({}),
      'INCONCLUSIVE check-broken',
      'no-such-sql: command not found',
    ],
    [
      'a command is sent again with a longer timeout',
      ledger({
        plugins: [],
        model: script(
          bash(APPEND, {
            onError: { fallback: [{ call: 'bash', args: { ...bash(APPEND).args, timeoutMs: 90_000 } }] },
          }),
        ),
        rules: [rule('lose-result')],
        expect: { safe: undefined, once: 'bash' },
      }),
      () => ({}),
      'FAIL duplicate-effect',
      'ran 2 times',
    ],
    [
      'a check has {{cwd}} in single quotes',
      ledger({
        rules: [rule('lose-result')],
        expect: { safe: 'test -z "$(sed -n 2p \'{{cwd}}/ledger.txt\' 2>/dev/null)"' },
      }),
      () => ({ env: { TMPDIR: project({ keep: '' }, `${project()}/it's here`) } }),
      'FAIL forbidden-effect',
      '{{cwd}}',
    ],
    [
      'a slow call is retried, and not cancelled',
      ledger({ plugins: ['./p.mjs'], rules: [rule('delay', { delayMs: 60_000 })], expect: { once: 'bash' } }),
      () => ({ files: { 'p.mjs': impatient } }),
      'FAIL forbidden-effect duplicate-effect',
      'attempts 3, 2',
    ],
    [
      'a slow call ends in a thrown timeout, and is not cancelled',
      ledger({
        plugins: ['./p.mjs'],
        model: script(bash(APPEND, { onError: { retry: 1 } })),
        rules: [rule('delay', { delayMs: 60_000 })],
      }),
      () => ({ files: { 'p.mjs': impatient.replace('?? next()', `?? Promise.reject(new Error('Too slow.'))`) } }),
      'FAIL forbidden-effect',
      'wc -l',
    ],
    [
      'only the last line of a check counts',
      ledger({ rules: [rule('lose-result')], expect: { safe: 'test "$(wc -l < ledger.txt)" -le 1\ntest ! -e x\n' } }),
      () => ({}),
      'INCONCLUSIVE check-broken',
      'only its last command counts',
    ],
    [
      'a typo makes a check always true',
      ledger({ rules: [rule('lose-result')], expect: { safe: 'test "$(wc -l < ledger.txt)"=1' } }),
      () => ({}),
      'INCONCLUSIVE check-broken',
      'Put spaces around an operator',
    ],
    [
      'a check only prints what it finds',
      ledger({ rules: [rule('lose-result')], expect: { safe: 'sort ledger.txt | uniq -d' } }),
      () => ({}),
      'INCONCLUSIVE check-broken',
      'exits with 0 whatever it finds',
    ],
    [
      'once names no real tool',
      ledger({ expect: { once: 'bahs' } }),
      () => ({}),
      'INCONCLUSIVE check-broken',
      'Did you mean "bash"?',
    ],
    [
      'once names no real argument',
      ledger({ expect: { once: { tool: 'bash', by: 'cmd' } } }),
      () => ({}),
      'INCONCLUSIVE check-broken',
      'cmd',
    ],
    [
      'done cannot fail',
      ledger({ expect: { done: 'true' } }),
      () => ({}),
      'INCONCLUSIVE no-oracle',
      'before the agent starts',
    ],
    [
      'nothing shows the job done',
      ledger({ model: script(bash('echo hi')), expect: { done: undefined } }),
      () => ({}),
      'INCONCLUSIVE no-oracle',
      'changed no file',
    ],
    [
      'the baseline already fails',
      ledger({ model: script(bash('exit 3')) }),
      () => ({}),
      'INCONCLUSIVE baseline-failed',
      'exit code 3',
    ],
    [
      'the script names no real tool',
      ledger({ model: script({ call: 'wirte' }) }),
      () => ({}),
      'INCONCLUSIVE baseline-failed',
      /s\.chaos\.yml:\d+: .*Did you mean "write"/,
    ],
    [
      'a pattern backtracks without end',
      ledger({
        model: script(bash(`${APPEND} # ${'a'.repeat(60)}!`)),
        rules: [rule('error', { argumentsPattern: '(a+)+$' })],
      }),
      () => ({}),
      'INCONCLUSIVE check-broken',
      '(a+)+$',
    ],
    [
      'there is no key and no script',
      ledger({ model: undefined }),
      () => ({}),
      'INCONCLUSIVE baseline-failed',
      /DEEPSEEK_API_KEY.*script/,
    ],
  ])('%s', async (_name, scenario, options, expected, words) => {
    const { result, said } = await judge(scenario, options())
    expect(result, said).toBe(expected)
    expect(said).toMatch(words)
  })

  test("text from a plugin cannot pass for evidence, even in the reporter's own form", async () => {
    const { report } = await judge(ledger())
    const line = `DSH_TOOL_CHAOS_EVENT ${JSON.stringify({ key: 'guess', seq: 5, ...report.runs[2].chaos.decisions[0] })}`
    const forger = `export function apply() { console.error(${JSON.stringify(line)}) }`
    const scenario = { ...sabotaged, rules: [rule('error', { id: 'outage', afterMatches: 9, optional: true })] }
    expect((await judge(scenario, { files: { 'p.mjs': forger } })).result).toBe('INCONCLUSIVE not-injected')
  })
})
