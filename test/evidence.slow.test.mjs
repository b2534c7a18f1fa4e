// What only the real DSH can show: that the record of a run is whole and true, or else is known not to be.
import { describe, expect, test } from 'vitest'
import { APPEND, bash, judge, ledger, onFault, RETRY, script } from './support/cli.mjs'

const rule = (action, more) => ({ id: action, tool: 'bash', action, ...more })
const saboteur = (code) => ({ files: { 'p.mjs': onFault(code) } })
const sabotaged = ledger({ plugins: [RETRY, './p.mjs'] })
const wrapper = (body) => ({
  files: { 'dsh.sh': `#!/bin/bash\n${body.replace('DSH', JSON.parse(process.env.TESTS_DSH).join(' '))}` },
  args: ['--dsh', './dsh.sh', '--cold'],
})

describe('a verdict on the real DSH', () => {
  test('a retried error passes after three runs, each with its report and patch', async () => {
    const { result, report, json } = await judge(ledger(), { args: [] })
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

  test('a timer that keeps the host alive only after the fault is a leak', async () => {
    expect((await judge(sabotaged, saboteur('setInterval(() => {}, 1000)'))).result).toBe('FAIL leaked-process')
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
      'a patch row matches nothing',
      ledger({ patches: ['p.yml'] }),
      () => ({ files: { 'p.yml': [{ id: 'no-such-row', disabled: true }] } }),
      'INCONCLUSIVE evidence-incomplete',
      'entry "no-such-row" not found',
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
