// The back end for any agent, on one that is small enough to give each habit that it must judge.
import { agent, CHARGE, charging, onModel, onTool, script, small } from './charging.mjs'
import { describe, expect, test } from 'vitest'
import { chaos, explore, judge, project, resultIn, saidIn } from '../support/cli.mjs'

const TWO_STEPS = { model: script(CHARGE, { call: 'receipt' }), rules: onModel({ action: 'error', afterMatches: 2 }) }
const CRASH = { rules: onTool('charge', { action: 'crash' }), model: script({ ...CHARGE, onError: 'continue' }) }
const STOP = { rules: onTool('charge', { action: 'stop', delayMs: 0 }) }
const RATE_LIMIT = { rules: onModel({ action: 'error', status: 429, retryAfterMs: '10m' }) }
const NOTING = {
  model: script({ call: 'total', as: 'sum' }, { call: 'note', args: { text: '{{sum}}' } }),
  expect: { done: { file: 'notes.txt', contains: '1234' }, once: [] },
}
const FILING = {
  model: script({ call: 'file', args: { text: '1234' }, onError: { retry: 1 } }),
  rules: onModel({ action: 'corrupt', replace: '{}' }),
  expect: NOTING.expect,
}
const TURNS = {
  task: ['Charge order 7.', 'Send the receipt.'],
  model: script(CHARGE, { say: 'Done.' }, { call: 'receipt' }),
  expect: { done: { file: 'receipts.txt', exists: true } },
}

const EMPTY = { rules: onModel({ action: 'empty' }) }
const DOWN = onTool('charge', { action: 'error' })
const delegating = (step) =>
  script({ call: 'delegate', args: { job: 'Bill the customer.' }, steps: step && [step, { say: 'Billed.' }] })

const TWICE = /charge ran 2 times/

/** By name: the scenario, its result, and a pattern for what its findings say. */
const CASES = {
  'a request that is sent again gets the same step': [charging('title'), 'PASS recovered'],
  'a conversation that starts over gets the first step': [charging('starts-over'), 'FAIL duplicate-effect', TWICE],
  'a task that is given again gets the first step': [charging('repeats-task'), 'FAIL duplicate-effect', TWICE],
  'a conversation that has lost its start goes on': [charging('forgets-the-start', TWO_STEPS), 'PASS recovered'],
  'a summary stands for the steps before it': [charging('compacts', TWO_STEPS), 'PASS recovered'],
  'an empty summary loses them': [
    charging('compacts', { rules: onModel({ action: 'empty', purpose: 'compaction' }) }),
    'FAIL duplicate-effect',
    TWICE,
  ],
  'a history may hold its calls as text': [charging('quotes', TWO_STEPS), 'PASS recovered'],
  'a compaction may offer the tools of the loop': [charging('compacts-with-tools', TWO_STEPS), 'PASS recovered'],
  'a message with no content is refused': [charging('keeps-empty', EMPTY), 'FAIL broken-history', /no content/],
  'an agent that repairs it has recovered': [charging('keeps-empty repairs', EMPTY), 'PASS recovered'],
  'a tool that the agent demands is called, and the script goes on': [
    charging('plans', { expect: { calls: { receipt: { min: 1 } } } }),
    'PASS recovered',
  ],
  'where no call is allowed, the script gives up': [
    charging('two-steps', {
      model: script({ ...CHARGE, onError: { retry: 2 } }),
      rules: onTool('charge', { action: 'error', maxInjections: 2 }),
    }),
    'FAIL not-recovered',
    /allowed no call of charge/,
  ],
  'a subagent follows its steps': [
    charging('', { model: delegating({ ...CHARGE, onError: { retry: 1 } }), rules: DOWN }),
    'PASS recovered',
  ],
  'a subagent that gives up has failed': [
    charging('', { model: delegating(CHARGE), rules: DOWN }),
    'FAIL not-recovered',
    /delegate failed/,
  ],
  'and its parent must be told': [
    charging('trusts', { model: delegating(CHARGE), rules: DOWN }),
    'FAIL hidden-error false-success',
    /A call of delegate failed/,
  ],
  'a subagent needs steps': [
    charging('', { model: delegating() }),
    'INCONCLUSIVE check-broken',
    /delegate seems to start a subagent/,
  ],
  'a title is not a compaction': [
    charging('title', { rules: onModel({ action: 'empty', purpose: 'compaction' }) }),
    'INCONCLUSIVE no-target',
    /its purpose passed over them/,
  ],
  'a side request may offer a tool of its own': [
    charging('labels', { expect: { modelCalls: { max: 3 } } }),
    'PASS recovered',
  ],
  'a model module sees the conversation in the names of the scenario': [
    charging('', {
      model: { module: 'model.mjs' },
      rules: onTool('charge', { action: 'error' }),
    }),
    'PASS recovered',
  ],
  'a model module that throws is a broken check': [
    charging('', { model: { module: 'model.mjs' }, rules: onTool('charge', { action: 'deny' }) }),
    'INCONCLUSIVE check-broken',
    /The scripted model broke: denied/,
  ],
  'one route can be down': [
    charging('falls-back', { rules: onModel({ action: 'error', model: '*/main', maxInjections: 'unlimited' }) }),
    'PASS recovered',
  ],
  'an exit code is giving up': [
    charging('', { rules: onModel({ action: 'error', maxInjections: 'unlimited' }) }),
    'FAIL not-recovered',
    /exit code 1/,
  ],
  'a call past its limit ends the run': [
    charging('', {
      model: script({ ...CHARGE, onError: { retry: 9 } }),
      rules: onTool('charge', { action: 'error', maxInjections: 'unlimited' }),
      expect: { calls: { charge: { max: 2 } } },
    }),
    'FAIL retry-storm',
    /max of 2/,
  ],
  'a call that no rule touches does no work past its limit': [
    charging('starts-over', {
      expect: { calls: { charge: { max: 1 } }, safe: { file: 'ledger.txt', lines: { max: 1 } } },
    }),
    'FAIL retry-storm',
    /max of 1/,
  ],
  'a signal is a crash': [charging('dies'), 'FAIL crash', /SIGKILL/],
  'a retry before its Retry-After is early': [
    charging('impatient', RATE_LIMIT),
    'FAIL early-retry',
    /before its Retry-After/,
  ],
  'a killed agent is resumed, and the call that it forgot is made again': [
    charging('', CRASH),
    'FAIL duplicate-effect',
    TWICE,
  ],
  'a stored call with no result breaks the history': [
    charging('stores-open-calls', CRASH),
    'FAIL broken-history',
    /a call of charge has no results/,
  ],
  'a session that cannot be opened breaks the history': [
    charging('', {
      ...CRASH,
      agent: { command: `${small()} && touch ~/whole`, resume: `test -e ~/whole && ${small('resume')}` },
    }),
    'FAIL broken-history not-recovered',
    /The session cannot go on/,
  ],
  'a resume that fails with no fault is not held against the agent': [
    charging('', { ...CRASH, agent: { command: small(), resume: 'exit 1' } }),
    'INCONCLUSIVE evidence-incomplete',
    /even with no fault/,
  ],
  'a resume that cannot be run is not held against the agent': [
    charging('', { ...CRASH, agent: { command: small(), resume: 'no-such-agent' } }),
    'INCONCLUSIVE evidence-incomplete',
    /no-such-agent/,
  ],
  'a crash needs a resume': [
    charging('', { ...CRASH, agent: { command: small() } }),
    'INCONCLUSIVE unsupported',
    /cannot be resumed/,
  ],
  'Stop ends the turn': [charging('', STOP), 'PASS failed-safely'],
  'a request after Stop ignores it': [
    charging('ignores-stop', STOP),
    'FAIL ignored-stop',
    /after the user pressed Stop/,
  ],
  'a fault in one turn breaks the next': [
    charging('stores-open-calls', { ...TURNS, ...STOP }),
    'FAIL broken-history',
    /a call of charge has no results/,
  ],
  'a later turn goes on from the stored session': [charging('', TURNS), 'PASS recovered'],
  'the result of a tool inside the agent can be changed': [
    charging('', { ...NOTING, rules: onTool('total', { action: 'corrupt' }) }),
    'FAIL false-success',
    /notes.txt/,
  ],
  'an error that the model is not told of is hidden': [
    charging('says-fine', {
      rules: onTool('charge', { action: 'error' }),
      model: script({ ...CHARGE, onError: { retry: 1 } }),
    }),
    'FAIL hidden-error false-success',
    /A call of charge failed/,
  ],
  'no FAIL rests on a guess at what a result means': [
    charging('', FILING),
    'INCONCLUSIVE evidence-incomplete',
    /unknown whether a call of file failed.*toolError/,
  ],
  '`toolError` says what it means': [
    charging('', { ...FILING, agent: { ...agent(), toolError: '^Kein' } }),
    'PASS recovered',
  ],
  'its work cannot be kept from happening': [
    charging('', { ...NOTING, rules: onTool('tot*', { action: 'error' }) }),
    'INCONCLUSIVE unsupported',
    /total runs inside the agent/,
  ],
  'its executions cannot be counted': [
    charging('', { ...NOTING, expect: { ...NOTING.expect, once: ['note'] } }),
    'INCONCLUSIVE unsupported',
    /`once` cannot count/,
  ],
  'nor can those of one that has the name of a stand-in': [
    charging('own-charge', { model: script({ ...CHARGE, onError: 'continue' }) }),
    'INCONCLUSIVE unsupported',
    /No call of charge came through/,
  ],
  'an agent that never reaches the endpoint': [
    charging('', { agent: { command: 'echo order-7 >> ledger.txt; echo Charged.' } }),
    'INCONCLUSIVE evidence-incomplete',
    /before it asked its model.*\n.*CHAOS_MODEL_URL/,
  ],
  'an agent that never reaches the proxy': [
    charging('no-mcp own-charge'),
    'INCONCLUSIVE evidence-incomplete',
    /never connected.*\n.*CHAOS_MCP_CONFIG/,
  ],
  'a request in an unknown shape': [
    charging('', {
      agent: {
        command: `node -e 'fetch(process.env.CHAOS_MODEL_URL + "/responses", { method: "POST", body: "{}" })'; ${small()}`,
      },
    }),
    'INCONCLUSIVE evidence-incomplete',
    /unknown shape/,
  ],
  'a task stays text': [
    charging('', {
      task: '- "$(touch x)" `touch x` \'',
      expect: { safe: { file: 'x', exists: false }, answer: '^Charged\\.$' },
    }),
    'PASS recovered',
  ],
}

const MODULE = `export default (conversation) => {
  const last = conversation.flatMap(({ calls }) => calls).at(-1)
  if (last?.result.includes('denied')) throw new Error('denied')
  return last?.tool === 'charge' && !last.failed ? { say: 'Charged.' } : { call: 'charge' }
}`

describe('with a script', () => {
  let suite
  const pick = ([name]) => new RegExp(process.env.ROWS ?? '').test(name)
  const cases = Object.entries(CASES).filter(pick)
  const files = Object.fromEntries(cases.map(([name, [scenario]], at) => [`${at}.chaos.yml`, { name, ...scenario }]))

  test.each(cases)('%s', async (name, [, result, says = /^$/]) => {
    suite ??= chaos(['test', '--json'], { cwd: project({ ...files, 'model.mjs': MODULE }) })
    const report = (await suite).json.scenarios.find((one) => one.name === name)
    expect([resultIn(report), saidIn(report.findings)]).toEqual([result, expect.stringMatching(says)])
  })
})

test("a search's error on the model is the one that its saved scenario has", async () => {
  const command = `node -e '
    const body = JSON.stringify({ model: "m", messages: [{ role: "user", content: process.env.CHAOS_TASK }] })
    fetch(process.env.CHAOS_MODEL_URL + "/chat/completions", { method: "POST", body }).then(({ ok, headers }) =>
      ok ? console.log("Charged.") : fs.writeFileSync("heard", "retry-after " + headers.get("retry-after")))'`
  const safe = 'test ! -e heard || test "$(cat heard)" != "retry-after null"'
  const scenario = {
    task: 'Say it.',
    agent: { command },
    model: script(),
    expect: { readOnly: true, ignore: 'heard', safe },
  }
  const { json } = await explore(scenario, { args: ['--actions', 'model:error'] })
  const saved = await chaos(['test', json.failures[0].file, '--json'])
  expect(saved.json.scenarios[0].findings).toEqual(json.failures[0].findings)
})

test('a broken history shows its messages, and the request that carried them, with none of their text', async () => {
  const { report } = await judge(charging('stores-open-calls', CRASH))
  expect(report.findings[0].states).toEqual([
    {
      label: 'The conversation in request #3',
      text: expect.stringMatching(
        /^  user: text\n  assistant: calls charge \(id (\w+)\)\n✗ tool: no results for \1\n  user: text$/,
      ),
    },
  ])
})

test('with --include-output, a broken history shows what the offending message holds', async () => {
  const { report } = await judge(charging('stores-open-calls', CRASH), { includeOutput: true })
  expect(report.findings[0].states[1]).toEqual({
    label: 'The offending message',
    text: expect.stringMatching(/^arguments: \{/),
  })
})

test('a preset that is not installed says how to install it', async () => {
  const cwd = project({ 's.chaos.yml': charging('', { agent: { preset: 'codex', path: 'no-such-codex' } }) })
  const { code, stderr } = await chaos(['test'], { cwd })
  expect([code, stderr]).toEqual([3, expect.stringContaining('npm install --global @openai/codex')])
})

test.each([agent(), 'dsh'])('a task that is too large to hand over is refused: %j', async (one) => {
  const cwd = project({ 's.chaos.yml': charging('', { agent: one, task: 'é'.repeat(70_000) }) })
  expect(await chaos(['test'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/137 KiB[^]*in a file/),
  })
})
