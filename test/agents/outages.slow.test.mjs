import { expect, test } from 'vitest'
import { NEWEST_VERSION } from '../../packages/dsh/dist/internal.js'
import { realAgent } from '../support/agents.mjs'
import { APPEND, bash, judge, ledger, script } from '../support/cli.mjs'

test.each(['codex', 'dsh'])("a late command of %s's shell lands after a retry", async (name) => {
  const { env } = name === 'dsh' ? {} : await realAgent(name)
  const scenario = ledger({
    agent: name,
    plugins: [],
    env: { ORDER: 'order-7' },
    model: script(bash(APPEND.replace('order-7', '"$ORDER"'), { onError: { retry: 1 } })),
    rules: [{ id: 'late', tool: 'bash', action: 'late-commit' }],
    expect: { safe: 'test "$(grep -cs order-7 ledger.txt)" != 2' },
  })
  const { result, said } = await judge(scenario, { env, args: ['--dsh', NEWEST_VERSION] })
  expect(result, said).toBe('FAIL forbidden-effect')
})
