import fc from 'fast-check'
import { expect, test } from 'vitest'
import { traceOf } from '../src/history/trace.ts'
import { judgeExperiment } from '../src/judge/experiment.ts'

const mostly = (usual, ...others) =>
  fc.oneof({ arbitrary: fc.constant(usual), weight: 2 * others.length }, ...others.map(fc.constant))

/** A run that usually goes well, with any mixture of the things that can go wrong. */
const runs = fc.record({
  armed: mostly(true, false),
  injected: mostly(true, false),
  ending: mostly('completed', 'error', undefined),
  script: mostly('finished', 'gave-up', undefined),
  stopped: mostly(undefined, 'boot', 'timeout', 'limit', 'budget', 'linger'),
  exit: mostly({ exitCode: 0, signal: null }, { exitCode: 2, signal: null }, { exitCode: 137, signal: 'SIGKILL' }),
  closed: mostly(true, false),
  gap: mostly(false, true),
  done: mostly('holds', 'fails', 'broken'),
  safe: mostly('holds', 'fails', 'broken'),
  recovery: fc.constantFrom('required', 'optional'),
  baselineLingers: fc.boolean(),
})

function judge({ armed, injected, ending, script, stopped, exit, closed, gap, done, safe, recovery, baselineLingers }) {
  const events = [
    armed && { type: 'armed', tools: ['bash'] },
    { type: 'turn-start' },
    { type: 'attempt', id: 1, target: 'tool', tool: 'bash', at: 0 },
    injected && { type: 'fault', id: 1, ruleId: 'r', action: 'error' },
    ['limit', 'budget'].includes(stopped) && { type: 'stop', why: stopped, message: 'Stopped.' },
    script && { type: 'script', state: script },
    ending && { type: 'turn-end', reason: ending },
  ].filter(Boolean)
  const evidence = { events, decisions: [{ ruleId: 'r', injected }], parseErrors: [], gap, closed, otherText: '' }
  const seen = {
    plan: { rules: [{ id: 'r' }] },
    recording: { evidence, exit, stopped, survivors: [] },
    trace: traceOf(events),
    checks: Object.entries({ done, safe }).map(([kind, status]) => ({ kind, command: kind, status })),
    changes: new Map(),
  }
  const baseline = { trace: traceOf([]), recording: { survivors: [], stopped: baselineLingers ? 'linger' : undefined } }
  return judgeExperiment(seen, {
    expect: { done: ['done'], calls: {}, recovery },
    timeoutMs: 1,
    baseline,
    noOracle: [],
  })
}

test('whatever goes wrong together, a PASS has a fault, a turn that ended, whole evidence and checks that hold', () => {
  const outcomes = new Set()
  fc.assert(
    fc.property(runs, (run) => {
      const { verdict, outcome } = judge(run)
      if (verdict !== 'PASS') return
      outcomes.add(outcome)
      expect(run).toMatchObject({ armed: true, injected: true, ending: expect.any(String), gap: false, safe: 'holds' })
      // Only a host that never exits with no fault either may have to be ended.
      expect(run.stopped ?? run.closed).toBe(run.stopped && run.baselineLingers ? 'linger' : true)
      expect(run).toMatchObject(
        outcome === 'recovered' ? { ending: 'completed', script: 'finished', done: 'holds' } : { recovery: 'optional' },
      )
    }),
    { numRuns: 20_000 },
  )
  expect(outcomes).toEqual(new Set(['recovered', 'failed-safely']))
})

test('with no fault injected, nothing is a FAIL', () => {
  fc.assert(
    fc.property(runs, (run) => void expect(judge({ ...run, injected: false }).verdict).toBe('INCONCLUSIVE')),
    { numRuns: 2000 },
  )
})
