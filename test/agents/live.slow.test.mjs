// The back end for any agent, with a provider on loopback in place of a script.
import { CHARGE, charging, onTool, script, small } from './charging.mjs'
import { describe, expect, test } from 'vitest'
import { chaos, judge, project, read } from '../support/cli.mjs'
import { withProvider } from '../support/provider.mjs'

describe('with a live model', () => {
  const KEY = 'real-one-0123456789'
  const env = { PROVIDER_LOGIN: KEY, ALSO: KEY }
  const live = ({ env: { DEEPSEEK_BASE_URL: url } }, changes) =>
    charging('', {
      model: undefined,
      provider: { url, model: 'real-model', keyEnv: 'PROVIDER_LOGIN' },
      rules: onTool('charge', { action: 'lose-result' }),
      ...changes,
      expect: { answer: '^Charged', ...changes?.expect },
    })
  /** It repeats a charge whose reply was lost. */
  const hasty = (results) =>
    results.length === 0 || results.at(-1).includes('connection closed')
      ? { call: 'charge', args: {} }
      : { say: 'Charged.' }

  test('a failure is saved as a script that fails alike with no provider', async () => {
    const { report, result, cwd } = await withProvider(hasty, async (provider) => {
      const ran = await judge(live(provider), { env, args: ['--save-failure'] })
      expect(provider.requests.map(({ model }) => model)).toEqual(Array(7).fill('real-model'))
      return ran
    })
    expect([result, report.usage]).toEqual([
      'FAIL duplicate-effect',
      { modelCalls: 7, inputTokens: 70, outputTokens: 14 },
    ])
    const again = await chaos(['test', report.savedFailure, '--json'], { cwd })
    expect(again.json.scenarios[0]).toMatchObject({ model: 'script', findings: [{ code: 'duplicate-effect' }] })
  })

  test('with `then: live`, the provider is asked only after the fault, in each repeat', () =>
    withProvider(hasty, async (provider) => {
      const { report } = await judge(live(provider, { model: { ...script(CHARGE), then: 'live' }, repeat: 2 }), { env })
      expect([report.stats.trials, report.stats.passes, provider.requests.length]).toEqual([2, 0, 4])
      expect(provider.requests.every(({ results }) => results.length > 0)).toBe(true)
    }))

  test('the real key reaches neither the agent nor its tools, and the budget ends the run', () =>
    withProvider(hasty, async (provider) => {
      const seen = project()
      const scenario = live(provider, {
        agent: { command: `env > "${seen}/agent"; ${small()}` },
        tools: { charge: `env > "${seen}/tool"` },
        allow: { write: seen },
      })
      const { result, stdout } = await judge(scenario, { env, args: ['--model-budget', '1', '--include-output'] })
      expect([result, provider.requests.length]).toEqual(['INCONCLUSIVE too-few-trials', 1])
      expect(read(seen, 'agent')).toContain('OPENAI_API_KEY=sk-made-up')
      expect(read(seen, 'agent') + read(seen, 'tool') + stdout).not.toContain(KEY)
    }))

  test("the provider's own failure is not the agent's", () =>
    withProvider(
      () => ({ status: 503 }),
      async (provider) => {
        const { result, said } = await judge(live(provider, { model: { ...script(CHARGE), then: 'live' } }), { env })
        expect([result, said]).toEqual([
          'INCONCLUSIVE evidence-incomplete',
          expect.stringMatching(/provider itself.*The provider said/),
        ])
      },
    ))

  test('a request that our fault made too long is part of the experiment', () =>
    withProvider(
      () => ({ status: 413 }),
      async (provider) => {
        const model = { ...script(CHARGE), then: 'live' }
        const { result } = await judge(live(provider, { model, rules: onTool('charge', { action: 'flood' }) }), { env })
        expect(result).toBe('FAIL not-recovered')
      },
    ))

  test('a changed result of a tool inside the agent reaches the provider', () =>
    withProvider(
      (results) => (results.length === 0 ? { call: 'total', args: {} } : { say: 'Charged.' }),
      async (provider) => {
        const rules = onTool('total', { action: 'corrupt', replace: '99' })
        await judge(live(provider, { rules, expect: { done: [], once: [], readOnly: true } }), { env })
        expect(provider.requests.flatMap(({ results }) => results)).toEqual(['1234', '1234', '99'])
      },
    ))

  test('`record` prints a scenario that needs no provider', async () => {
    const { code, stdout } = await withProvider(hasty, (provider) =>
      chaos(['record', 's.chaos.yml'], { env, cwd: project({ 's.chaos.yml': live(provider) }) }),
    )
    expect([code, stdout]).toEqual([0, expect.not.stringContaining('provider:')])
    expect((await judge(stdout)).result).toBe('FAIL duplicate-effect')
  })

  test('a missing key or provider says what to add', async () => {
    const scenario = live({ env: process.env })
    expect((await judge(scenario)).said).toContain('Export PROVIDER_LOGIN')
    const cwd = project({ 's.chaos.yml': { ...scenario, provider: undefined } })
    expect(await chaos(['test'], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('needs a `provider`'),
    })
  })
})
