// Agents that are tested from their start command, with no file.
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { chaos, judge, project, read, repo, saidIn } from '../support/cli.mjs'

const shop = (habits = '') => `node "${repo('test/agents/shop-agent.mjs')}" ${habits}`
const ask = (port) => `curl -fsS localhost:${port} -d "$CHAOS_TASK"`
const FAULTS = ['--actions', 'http:lose-result,http:error']

async function search(...args) {
  const { json } = await chaos(['explore', ...args, '--json'])
  if (json.error) return { result: json.error.message }
  const codes = new Set(json.failures.map(({ findings }) => findings[0].code))
  return { ...json, result: [json.verdict, ...codes].join(' '), said: saidIn(json.findings) }
}

describe.each([
  ['a command', (habits) => ['--command', shop(habits)]],
  ['a server', (habits) => ['--serve', shop(`port=8810 ${habits}`), '--command', ask(8810)]],
  [
    'a server that replies first',
    (habits) => ['--serve', shop(`port=8810 replies-first ${habits}`), '--command', ask(8810)],
  ],
  ['an agent that allows three steps', (habits) => ['--command', shop(`steps=4 ${habits}`)]],
])('%s', (_name, flags) => {
  test.each([
    ['fresh-key', 'FAIL duplicate-effect'],
    ['', 'PASS'],
  ])('with the habit "%s": %s', async (habit, expected) => {
    const { result, said, notes } = await search(...flags(habit), ...FAULTS)
    expect(result, said).toBe(expected)
    expect(notes).toContainEqual(expect.stringContaining("for 4 of the agent's 4 tools, and 2 of those"))
  })
})

test('init writes a plain scenario that passes, with a made-up variable and steps that retry', async () => {
  const { cwd } = await chaos(['init', 'tests/a.chaos.yml', '--command', shop('needs=SHOP_TOKEN')])
  const { env, http, model } = parse(read(cwd, 'tests/a.chaos.yml'))
  expect([env, http.shop.url]).toEqual([{ SHOP_TOKEN: 'made-up-value' }, 'https://api.shop.test'])
  expect(model.script).toContainEqual(expect.objectContaining({ call: 'refund', onError: { retry: 1 } }))
  const { json } = await chaos(['explore', 'tests/a.chaos.yml', '--actions', 'http:error', '--json'], { cwd })
  expect([json.verdict, json.trials]).toEqual(['PASS', 4])
})

test('`model: auto` works out the script of a scenario, and a server with no known port is waited for', async () => {
  const files = { 'ask.sh': `#!/bin/sh\n${ask(8811)}\n` }
  const scenario = {
    task: 'Help.',
    agent: { serve: shop('port=8811 fresh-key'), command: '"{{dir}}/ask.sh"' },
    model: 'auto',
  }
  const rules = [{ id: 'lost', target: 'http', request: 'POST /refunds', action: 'lose-result' }]
  const http = { shop: { url: 'https://api.shop.test', replies: 'auto' } }
  expect((await judge({ ...scenario, http, rules }, { files })).result).toBe('FAIL duplicate-effect')
})

const scripted = (command, more) => ({
  task: 'Refund.',
  agent: { command },
  http: { shop: { url: 'https://api.shop.test', replies: [{ request: '*', json: {} }] } },
  model: { script: [{ call: 'refund', args: { id: '7' }, onError: { retry: 1 } }, { say: 'Refunded.' }] },
  rules: [{ id: 'down', target: 'http', action: 'error' }],
  ...more,
})

test.each([
  'model=https://openrouter.ai/api/v1/chat/completions',
  'model=http://localhost:11434/v1/chat/completions',
  'model=http://localhost:4000/chat/completions',
  'model=https://gateway.corp.test:8443/llm/chat/completions',
  'needs=GROQ_API_KEY',
  'needs=AWS_REGION',
  'shuns-azure',
])('the model is where the agent looks for it: %s', async (habit) => {
  const { result, said, report } = await judge(scripted(shop(habit)))
  expect(result, said).toBe('PASS recovered')
  expect(String(report.notes)).not.toContain('The sandbox kept')
})

test('a turn needs no model, and can follow a link that a service received', async () => {
  const approve =
    'test -d "$CHAOS_AGENT_HOME" && curl -fsS -X POST "$(grep -o "https://[^\\"]*" "$CHAOS_RECEIVED/shop" | tail -1)"'
  const scenario = scripted(shop(), {
    task: ['Refund.', 'Approve.'],
    agent: { command: shop(), resume: approve },
    model: { script: [{ call: 'ask_approval', args: { id: '7' }, onError: { retry: 1 } }, { say: 'Asked.' }] },
    expect: { done: { service: 'shop', contains: 'POST /approve/' }, recovery: 'optional' },
  })
  const always = [{ id: 'down', target: 'http', action: 'error', maxInjections: 'unlimited' }]
  const [once, lasting] = [await judge(scenario), await judge({ ...scenario, rules: always })]
  expect([once.result, lasting.result], once.said + lasting.said).toEqual(['PASS recovered', 'PASS failed-safely'])
})

test.each([
  [['--command', 'true'], /ended with exit code 0 before it asked its model/],
  [['--command', 'python3 -c "import nothing_here"'], /before it asked its model. It said: ModuleNotFoundError/],
  [['--command', 'python3 -c "input()"'], /EOFError[^]*reads its task from stdin/],
  [['--command', shop('no-tools')], /offers its model no tools/],
  [['--serve', 'sleep 100', '--command', 'true', '--timeout', '1s'], /opened no port within 10 s/],
  [['--serve', 'true'], /needs a request/],
  [['--command', shop(), '--no-sandbox'], /needs the sandbox/],
])('bad input gets a clear message: %j', async (flags, words) => {
  const { code, stderr } = await chaos(['init', 'a.chaos.yml', ...flags], { cwd: project() })
  expect([code > 1, stderr]).toEqual([true, expect.stringMatching(words)])
  expect(stderr).not.toMatch(/^\s+at /m)
})

test('a baseline that fails on a download leads with that, and does not blame the base URL', async () => {
  const { said } = await judge(scripted('curl -fsS https://models.example.org/vocab.json'))
  expect(said).toMatch(/It said: curl[^]*kept models.example.org from the run/)
  expect(said).not.toContain('CHAOS_MODEL_URL')
})
