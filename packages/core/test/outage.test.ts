import { expect, test } from 'vitest'
import { parseConfig, ruleSchema } from '../src/config.ts'
import { createEngine } from '../src/engine.ts'

function outage() {
  const clock = { now: 0 }
  const rules = [{ id: 'down', target: 'model', action: 'error', afterMatches: 1, outageMs: '5s' }]
  const engine = createEngine(parseConfig({ enabled: true, dryRun: false, rules }), [], () => clock.now)
  const fails = (route = 'main', purpose?: string) =>
    !!engine.decide('stream', { target: 'model', tool: '', route, purpose })
  return { clock, engine, fails }
}

test('an outage takes down one model for one purpose, from its first error until its time is up', () => {
  const { clock, fails } = outage()
  expect([fails(), fails(), fails(), fails('spare'), fails('main', 'embedding')]).toEqual([
    false,
    true,
    true,
    false,
    false,
  ])
  clock.now = 5000
  expect(fails()).toBe(false)
})

test('an outage ends with the turn', () => {
  const { engine, fails } = outage()
  expect([fails(), fails()]).toEqual([false, true])
  engine.endOutages()
  expect(fails()).toBe(false)
})

test('terminate waits ten seconds by default, and other faults one', () => {
  const delayOf = (action: string) => ruleSchema.parse({ id: 'x', tool: 'x', action }).delayMs
  expect([delayOf('terminate'), delayOf('delay')]).toEqual([10_000, 1000])
})
