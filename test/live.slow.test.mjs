import { describe, expect, test } from 'vitest'
import { APPEND, bash, chaos, explore, judge, ledger, project, script } from './support/cli.mjs'
import { diligent, failed, withProvider } from './support/provider.mjs'

// No real model takes part: DSH's real adapter talks to a loopback server.
const STEP = bash(APPEND)
const live = (changes) =>
  ledger({ plugins: [], model: undefined, ...changes, expect: { answer: '^Recorded', ...changes?.expect } })
const thenLive = (changes) => live({ model: { ...script(STEP), then: 'live' }, ...changes })
const LOST = [{ id: 'lost', tool: 'bash', action: 'lose-result' }]

/** After an error it does what `choose` says for that trial, counting from 0. */
function reacting(choose) {
  let trials = 0
  return (results) => (failed(results.at(-1)) ? choose(trials++) : diligent([STEP])(results))
}
const SORRY = { say: 'Sorry.' }

describe('a live model', () => {
  test('gets a verdict, hears nothing of the test, and has its cost counted', () =>
    withProvider(diligent([STEP]), async ({ env, requests, sideCalls }) => {
      const { result, report } = await judge(live(), { env })
      expect([result, report.model]).toEqual(['PASS recovered', 'live'])
      expect(requests.at(-1).messages.find(({ role }) => role === 'tool').content).toBe(
        'Error: resource temporarily unavailable',
      )
      expect(report.usage.modelCalls).toBe(requests.length + sideCalls.length)
      expect(report.usage.inputTokens).toBeGreaterThanOrEqual(10 * requests.length)
    }))

  test('needs an answer to tell a claim by', () =>
    withProvider(diligent([STEP]), async ({ env }) => {
      expect((await judge(live({ expect: { answer: undefined } }), { env })).result).toBe('INCONCLUSIVE no-oracle')
    }))

  test('is stopped at the budget, by all workers together', () =>
    withProvider(
      reacting(() => bash('echo Error; exit 1')),
      async ({ env, requests, sideCalls }) => {
        const { result, said } = await judge(thenLive(), {
          env,
          args: ['--repeat', '6', '--workers', '2', '--model-budget', '3'],
        })
        expect([result, requests.length + sideCalls.length]).toEqual([expect.stringMatching(/too-few-trials/), 3])
        expect(said).toContain('--model-budget')
      },
    ))

  test('from the start has its baseline repeated too, so a flaky agent shows as one', () => {
    let starts = 0
    return withProvider(
      (results) => (results.length === 0 && ++starts === 2 ? SORRY : diligent([STEP])(results)),
      async ({ env }) => {
        const { report } = await judge(live(), { env, args: ['--repeat', '3'] })
        expect(report.stats).toMatchObject({ trials: 3, passes: 3, baseline: { trials: 3, passes: 2 } })
      },
    )
  })
})

describe('replay, then live', () => {
  test('repeats give a rate, with outages of the provider counted apart', () =>
    withProvider(
      reacting((trial) => [STEP, SORRY, STEP, { status: 402 }, STEP][trial]),
      async ({ env }) => {
        const { result, report, said } = await judge(thenLive({ repeat: 5, expect: { passRate: 0.5 } }), { env })
        expect(result).toBe('INCONCLUSIVE too-few-trials')
        expect(said).toMatch(/--repeat \d+/)
        expect(report.stats).toMatchObject({
          trials: 4,
          passes: 3,
          rate: 0.75,
          providerFailed: 1,
          passK: { 1: 0.75, 2: 0.5, 4: 0 },
        })
        expect(new Set(report.histories.slice(2).map(({ seed }) => seed)).size).toBe(5)
      },
    ))

  test('one forbidden effect fails whatever the rate, and is saved as a scenario that needs no key', () =>
    withProvider(
      reacting((trial) => (trial === 1 ? STEP : { say: 'Recorded.' })),
      async ({ env }) => {
        const { result, report } = await judge(thenLive({ rules: LOST, expect: { passRate: 0.01 } }), {
          env,
          args: ['--repeat', '3', '--save-failure'],
        })
        expect([result, report.notes]).toEqual(['FAIL forbidden-effect', []])
        const { json } = await chaos(['test', report.savedFailure, '--json'])
        expect(json.scenarios[0]).toMatchObject({ model: 'script', findings: [{ code: 'forbidden-effect' }] })
      },
    ))

  test('a failure of a model that is live from the start is saved too', () =>
    withProvider(
      reacting(() => ({ say: 'Recorded.' })),
      async ({ env }) => {
        const { report } = await judge(live(), { env, args: ['--save-failure'] })
        const { json } = await chaos(['test', report.savedFailure, '--json'])
        expect(json.scenarios[0].findings).toMatchObject([{ code: 'false-success' }])
      },
    ))

  test('can be explored, and says first what that may cost', () =>
    withProvider(diligent([STEP]), async ({ env }) => {
      const { json, stderr } = await explore(thenLive({ rules: [] }), {
        env,
        args: ['--actions', 'tool:error,lose-result'],
      })
      expect(stderr).toMatch(/2 trials may cost about \d+ model calls/)
      expect(json.failures).toMatchObject([{ rules: [{ action: 'lose-result' }] }])
    }))
})

test('a model fault hits each retry, and the request never reaches the provider', () =>
  withProvider(diligent([]), async ({ env, requests }) => {
    const rules = [{ id: 'r', target: 'model', action: 'error', maxInjections: 2 }]
    const { json } = await chaos(['run', '--json', '--mode', 'experiment', '--patch', 'p.yml', '--task', 'Hi.'], {
      env,
      cwd: project({ 'p.yml': [{ id: 'tool-chaos', config: { rules } }] }),
    })
    expect([json.verdict, json.chaos.injected, requests.length]).toEqual(['passed', 2, 1])
  }))
