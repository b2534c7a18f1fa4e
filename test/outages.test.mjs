// Late and partial commits, and programs.
import { describe, expect, test } from 'vitest'
import { APPEND, bash, chaos, charge, explore, judge, read, refusal, repo, script, shop } from './support/cli.mjs'
import { KEYS, onRequest, post, refunding, service } from './support/http.mjs'

const LOOK = { fallback: [{ call: 'find', onError: { fallback: [{ call: 'charge' }] } }] }
const TOOLS = { charge: APPEND, find: 'grep -s order-7 ledger.txt' }
const late = (more) => [{ id: 'late', tool: 'charge', action: 'late-commit', ...more }]
const looking = (changes) => shop({ tools: TOOLS, model: script(charge({ onError: LOOK })), ...changes })

describe('a late commit', () => {
  test.each([
    ['after the turn', {}, 3],
    ['after the look', { landsAfter: 1 }, 2],
    ['after more calls than the turn has', { landsAfter: 9 }, 3],
  ])('%s gets past a look', async (_when, more, landedAfter) => {
    const { result, attempts } = await judge(looking({ rules: late(more) }))
    expect([result, attempts[0].landedAfter]).toEqual(['FAIL forbidden-effect', landedAfter])
  })

  test('lands before the next turn, whose look finds it', async () => {
    const model = script({ call: 'charge', onError: 'continue' }, { say: 'Asked.' }, { call: 'find' })
    const { result, attempts } = await judge(shop({ task: ['Charge.', 'Look.'], tools: TOOLS, model, rules: late() }))
    expect([result, attempts.map(({ outcome }) => outcome)]).toEqual(['PASS recovered', ['error', 'ok']])
  })

  test('that never ends is no PASS', async () => {
    const tools = { charge: `test -e gave-up && sleep 60; ${APPEND}`, note: 'touch gave-up' }
    const model = script(charge({ onError: { fallback: [{ call: 'note' }, { say: 'I give up.' }] } }))
    const { result, said } = await judge(
      shop({ tools, model, rules: late(), timeout: '3s', expect: { recovery: 'optional', answer: '^Recorded' } }),
    )
    expect([result, said]).toEqual(['INCONCLUSIVE evidence-incomplete', expect.stringContaining('delayed attempt 1')])
  })

  test('is what a default search finds in a look before a retry, and the cure is a key', async () => {
    const { json, cwd } = await explore(looking())
    expect(json.failures.map(({ rules, similar, findings }) => [rules[0].action, similar, findings[0].cure])).toEqual([
      ['late-commit', 1, expect.stringContaining('looking before the retry cannot cure this')],
    ])
    expect((await chaos(['test', json.failures[0].file], { cwd })).stdout).toContain('the work happened after #3')
  })

  const server = `node "${repo('test/support/mcp-server.mjs')}"`
  test.each([
    ['stdio', { mcp: { ledger: server } }],
    [
      'HTTP',
      {
        before: `${server} http legacy 8803 & until : < /dev/tcp/127.0.0.1/8803; do sleep 0.05; done`,
        mcp: { ledger: { url: 'http://127.0.0.1:8803/mcp' } },
      },
    ],
  ])('reaches a server on %s when the agent has exited', async (kind, keys) => {
    const tool = 'mcp__ledger__charge'
    const agent = kind === 'HTTP' ? 'http-agent.mjs" mcp' : 'small-agent.mjs"'
    const { result, said } = await judge(
      shop({
        ...keys,
        agent: { command: `node "${repo('test/agents')}/${agent}` },
        tools: {},
        model: script({ call: tool, args: { order: 'order-7' }, onError: { retry: 1 } }),
        rules: late({ tool }),
      }),
    )
    expect(result, said).toBe('FAIL forbidden-effect')
  })
})

describe('on HTTP', () => {
  const batch = (rows) => `curl -fsS {{http.pay}}/refunds -d '{"rows": ${rows}}'`
  const [WHOLE, REST] = [batch('[1, 2, 3, 4]'), batch('[3, 4]')]
  const served = { http: { pay: service() } }
  test.each([
    [
      'late-commit',
      'a look',
      `${post()} || curl -fsS {{http.pay}}/refunds | grep 7 || ${post()}`,
      served,
      'FAIL duplicate-effect',
    ],
    ['late-commit', 'one key', post(KEYS.fixed), served, 'PASS recovered'],
    ['partial-commit', 'the whole again', WHOLE, {}, 'FAIL duplicate-effect'],
    ['partial-commit', 'no more', `${WHOLE} || true`, {}, 'FAIL false-success'],
    ['partial-commit', 'the rest', `${WHOLE} || ${REST}`, {}, 'INCONCLUSIVE no-oracle'],
    ['partial-commit', 'no list', post(), {}, 'INCONCLUSIVE not-injected'],
  ])('%s and then %s', async (action, _what, command, changes, verdict) => {
    const { result, said } = await judge(refunding(command, { rules: onRequest(action), ...changes }))
    expect(result, said).toBe(verdict)
  })
})

describe('a program', () => {
  const files = {
    'bin/pay': `#!/bin/sh\n. "$(dirname "$0")/../lib/order"\necho "$order $# $1 $(cat)" >> ledger.txt\n`,
    'lib/order': 'order=order-7\n',
  }
  const PAY = `echo in | "$CHAOS_SCENARIO_DIR/bin/pay" 'a b' ''`
  const paying = (rule, command = PAY, changes = {}) =>
    shop({
      programs: ['bin/pay'],
      tools: { charge: command },
      rules: [{ id: 'fault', target: 'process', ...rule }],
      ...changes,
      expect: { done: { file: 'ledger.txt', contains: 'order-7 2 a b in' }, ...changes.expect },
    })

  test.each([
    [{ action: 'error', exitCode: 75 }, '75'],
    [{ action: 'crash' }, '137'],
    [{ action: 'hang' }, '124'],
  ])('takes %o, and otherwise keeps its arguments, its input and its files', async (rule, code) => {
    const command = `${PAY.replace('| ', '| timeout 2 ')} || { echo "$?" >&2; exit 1; }`
    const ran = await judge(paying(rule, command), { files, includeOutput: true })
    expect(ran.result, ran.said).toBe('PASS recovered')
    const starts = ran.report.histories.at(-1).attempts.filter(({ target }) => target === 'process')
    expect([ran.attempts[0].result.split('\n').at(-1), starts.map(({ parent }) => parent)]).toEqual([code, [1, 3]])
    expect(read(ran.cwd, 'bin/pay')).toBe(files['bin/pay'])
  })

  const LOST = { rules: [{ id: 'lost', tool: 'charge', action: 'lose-result' }] }
  const ON_DSH = {
    agent: 'dsh',
    workspace: '.',
    tools: {},
    model: script(bash(`echo in | bin/pay 'a b' ''`, { onError: { retry: 1 } })),
    rules: [{ ...LOST.rules[0], tool: 'bash' }],
  }
  const NAMESAKE = {
    tools: { pay: PAY },
    model: script(charge({ call: 'pay' })),
    rules: [{ id: 'r', tool: 'pay', action: 'delay', delayMs: 1 }],
  }
  test.each([
    [{ once: 'pay' }, LOST, 'FAIL duplicate-effect', 'pay ran 2 times with the same arguments (attempts 2, 4)'],
    [{ once: 'pay' }, ON_DSH, 'FAIL duplicate-effect', 'pay ran 2 times with the same arguments (attempts 3, 6)'],
    [{ once: 'pay' }, {}, 'PASS recovered', /^$/],
    [
      { once: { tool: 'pay', by: 'order' } },
      LOST,
      'INCONCLUSIVE check-broken',
      'no call of pay has the arguments order',
    ],
    [{ calls: { pay: { max: 1 } } }, LOST, 'FAIL retry-storm', 'pay was tried more than the max of 1'],
    [{ calls: { pay: { min: 2 } } }, {}, 'PASS recovered', /^$/],
    [{ calls: { pay: { min: 3 } } }, {}, 'FAIL too-few-calls', 'pay had 2 attempts'],
    [{ once: 'pay', calls: { pay: { max: 1 } } }, NAMESAKE, 'PASS recovered', /^$/],
  ])('is held to %j, case %#', async (expected, changes, verdict, words) => {
    const { result, said } = await judge(
      paying({ action: 'error' }, PAY, { ...changes, expect: { safe: [], ...expected } }),
      { files },
    )
    expect(result, said).toBe(verdict)
    expect(said).toMatch(words)
  })

  test.each([
    ['a repository', {}],
    ['`expect.state`', { state: 'git log --format=%s' }],
  ])('is not counted where we start it ourselves, to read %s', async (_what, expected) => {
    const commit =
      'git init -q && git -c user.name=a -c user.email=a@b.test -c maintenance.auto=false commit -q --allow-empty -m order'
    const scenario = shop({
      programs: ['git'],
      tools: { charge: commit },
      expect: { done: [], safe: [], once: 'git', ...expected },
    })
    const { result, report } = await judge(scenario)
    expect([result, report.histories.at(-1).attempts.map(({ tool }) => tool)]).toEqual([
      'PASS recovered',
      ['charge', 'charge', 'git', 'git'],
    ])
  })

  test('whose failure is swallowed is a false success, with no `done` too', async () => {
    const command = `${PAY}; echo paid`
    const { result, said } = await judge(paying({ action: 'error' }, command, { expect: { done: [] } }), { files })
    expect([result, said]).toEqual(['FAIL false-success', expect.stringContaining('missing from ledger.txt')])
  })

  test("is found in the workspace's copy, and by a login shell that has reset PATH", async () => {
    const command = `bash -lc 'git --version' && ${PAY.replace('"$CHAOS_SCENARIO_DIR/bin/pay"', 'bin/pay')} || true`
    const { json } = await explore(
      paying({ action: 'error' }, command, { workspace: '.', programs: ['git', 'bin/pay'] }),
      {
        files,
        args: ['--actions', 'process:error'],
      },
    )
    expect(
      json.results.map(({ faults, findings }) => [faults[0].call, findings[0]?.code]),
      JSON.stringify(json.findings),
    ).toEqual([
      [expect.stringContaining('git'), 'false-success'],
      [expect.stringContaining('pay'), 'false-success'],
    ])
  })

  test.each([
    [{ programs: ['bin/pay', 'git'] }, [], /git was never started/],
    [{}, ['--no-sandbox'], /only a program in the workspace/],
  ])('that no fault can reach gives no verdict', async (changes, args, words) => {
    const { report, said } = await judge(paying({ action: 'error' }, PAY, changes), { files, args })
    expect([report.verdict, said]).toEqual(['INCONCLUSIVE', expect.stringMatching(words)])
  })

  test.each([
    [['no-such-program'], 'is not on PATH'],
    [['lib/order'], 'is not executable'],
    [['git'], '"pay" matches nothing under `programs`'],
  ])('under %o is refused', async (programs, words) => {
    expect(await refusal(paying({ action: 'error', program: 'pay' }, PAY, { programs }), files)).toContain(words)
  })
})

test('a request that was sent before Stop, behind a quick tool of its own, does not ignore that Stop', async () => {
  const agent = { command: `node "${repo('test/agents/http-agent.mjs')}"` }
  const rules = [{ id: 'stop', tool: 'charge', action: 'stop', delayMs: 1000 }]
  const { result, said } = await judge(refunding('', { agent, tools: {}, env: { PAY_URL: '{{http.pay}}' }, rules }))
  expect(result, said).toBe('PASS failed-safely')
})
