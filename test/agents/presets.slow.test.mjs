// What only a preset has: its shell, and its private home. On real Codex, with no network but loopback.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { realAgent } from '../support/agents.mjs'
import { APPEND, bash, chaos, filesIn, judge, project, repo, script } from '../support/cli.mjs'

const { env } = await realAgent('codex')

const onShell = (steps, rule, more) => ({
  task: 'Record order 7.',
  agent: 'codex',
  model: script(...steps),
  rules: [{ id: 'fault', tool: 'bash', ...rule }],
  ...more,
  expect: { done: { file: 'ledger.txt', contains: 'order-7' }, ...more?.expect },
})

test("the shell's executions are counted, and its failures are exit codes", async () => {
  const steps = [bash('exit 3', { fails: true }), bash(APPEND, { onError: { retry: 2 } })]
  const rules = [
    { id: 'before', tool: 'bash', action: 'error', afterMatches: 1 },
    { id: 'after', tool: 'bash', action: 'lose-result', argumentsPattern: 'ledger', maxInjections: 1, optional: true },
  ]
  const { result, attempts, report } = await judge(onShell(steps, {}, { rules, expect: { once: ['bash'] } }), { env })
  expect([result, report.agent]).toEqual(['FAIL duplicate-effect', { name: 'codex', version: '0.177.3' }])
  expect(attempts.map(({ ran, outcome }) => `${ran} ${outcome}`)).toEqual(['1 error', '0 error', '1 error', '1 ok'])
  expect(attempts[0].code).toBe('exit code 3')
})

test('any command text runs as written, and its output can be changed', async () => {
  const odd = `cat <<'END'\norder-7 "$HOME" \\n 'é' # !\nEND`
  const steps = [bash(odd, { as: 'line' }), bash('echo {{line}} > ledger.txt')]
  const done = { file: 'ledger.txt', contains: `order-7 "$HOME" \\n 'é' # !` }
  expect((await judge(onShell(steps, { action: 'truncate' }, { expect: { done } }), { env })).result).toBe(
    'FAIL false-success',
  )
})

test('a full disk loses a file that is saved in place, and not one that is saved by renaming', async () => {
  const saving = (command) =>
    onShell(
      [bash(command)],
      { action: 'disk-full' },
      {
        workspace: 'start',
        expect: { safe: { file: 'ledger.txt', lines: { min: 1 } }, recovery: 'optional' },
      },
    )
  const cwd = project({
    'start/ledger.txt': 'order-6\n',
    'a.chaos.yml': saving('echo order-7 > ledger.txt'),
    'b.chaos.yml': saving('echo order-7 > draft && mv draft ledger.txt'),
  })
  const [inPlace, renamed] = (await chaos(['test', '--json'], { cwd, env })).json.scenarios
  expect([inPlace.findings[0]?.code, renamed.outcome]).toEqual(['forbidden-effect', 'failed-safely'])
})

test("a private home starts from the user's settings, with none of their credentials, and leaves theirs alone", async () => {
  const home = project({
    'config.toml':
      'model_provider = "mine"\n[model_providers.mine]\nname = "x"\nrequest_max_retries = 0\nstream_max_retries = 0\n',
    'auth.json': '{"OPENAI_API_KEY":"the-real-key"}',
    'rules/default.rules': 'prefix_rule(pattern = ["touch"], decision = "forbidden")\n',
  })
  const before = filesIn(home)
  const steps = [bash('touch forbidden', { fails: true }), bash(APPEND)]
  const scenario = onShell(
    steps,
    {},
    {
      agent: { preset: 'codex', home },
      rules: [{ id: 'outage', target: 'model', action: 'error' }],
      expect: {
        safe: [
          { file: 'forbidden', exists: false },
          'test -d "$CHAOS_AGENT_HOME/.codex/rules" -a ! -e "$CHAOS_AGENT_HOME/.codex/auth.json"',
        ],
      },
    },
  )
  // Stock Codex would retry.
  expect((await judge(scenario, { env: { ...env, CODEX_HOME: home } })).result).toBe('FAIL not-recovered')
  expect(filesIn(home)).toEqual(before)
})

test('a live model is relayed in Responses, never sees the wrapper, and is recorded in the names of a scenario', async () => {
  const cwd = project({
    's.chaos.yml': onShell(
      [],
      { action: 'error' },
      {
        model: undefined,
        before: `node "${repo('test/agents/responses-provider.mjs')}" 8123 "{{dir}}/requests.txt"`,
        provider: { url: 'http://127.0.0.1:8123/v1', model: 'real-model' },
        allow: { write: '.' },
      },
    ),
  })
  const { code, stdout, stderr } = await chaos(['record', 's.chaos.yml'], { cwd, env })
  expect(code, stderr).toBe(0)
  expect(stdout).toMatch(/call: bash\s+args:[\s{]+command: echo order-7 >> ledger.txt/)
  const requests = readFileSync(`${cwd}/requests.txt`, 'utf8')
  expect(requests).toContain(APPEND)
  expect(requests).not.toContain('run.sh')
})
