import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { sharedData } from '../../../test/support/cli.mjs'
import { sample } from '../../core/src/internal.ts'
import { compareRate, interval, passK, measureRate, trialsToSettle } from '../src/repeats/statistics.ts'
import { judgeRepeats } from '../src/repeats/verdict.ts'

const PASS = { verdict: 'PASS', findings: [] }
const trial = (verdict, code, apart) => ({ verdict, findings: [{ code, message: 'm' }], excludedBecause: apart })
const GAVE_UP = trial('FAIL', 'not-recovered')
const times = (count, item) => Array.from({ length: count }, () => item)
const codes = (trials, passRate) => judgeRepeats(trials, passRate).findings.map(({ code }) => code)

// Newcombe (1998), Statistics in Medicine 17:857, table II, the exact method.
test.each([
  [81, 263, 0.2527, 0.3676],
  [15, 148, 0.0578, 0.1617],
  [0, 20, 0, 0.1684],
  [1, 29, 0.0009, 0.1776],
])('the interval of %i in %i is the published one', (passes, trials, low, high) => {
  expect(interval(passes, trials)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)])
})

const published = sharedData('tau-bench-airline.json')

test.skipIf(!published)("pass^k gives tau-bench's published row", () => {
  const { successes, trials } = JSON.parse(readFileSync(published, 'utf8'))
  const tasks = Object.values(successes).map((passes) => passK(passes, trials))
  const mean = (k) => (tasks.reduce((sum, chances) => sum + chances[k], 0) / tasks.length).toFixed(3)
  expect([1, 2, 3, 4].map(mean)).toEqual(['0.420', '0.273', '0.220', '0.200'])
})

describe('the verdict of repeats', () => {
  function shareThatPass(trueRate, passRate, size) {
    const agent = (number) =>
      Array.from({ length: size }, (_, at) => (sample(String(number), 'agent', at) < trueRate ? PASS : GAVE_UP))
    return (
      Array.from({ length: 1000 }, (_, number) => codes(agent(number), passRate)).filter(({ length }) => length === 0)
        .length / 1000
    )
  }

  test.each([
    [0.5, 20],
    [0.8, 50],
    [0.9, 100],
  ])('an agent just under a passRate of %f passes at most once in 20, with %i trials', (passRate, size) => {
    expect(shareThatPass(passRate - 0.001, passRate, size)).toBeLessThanOrEqual(0.05)
    expect(shareThatPass(0.995, passRate, size)).toBeGreaterThan(0.9)
  })

  test('is FAIL below the rate, and for one duplicate effect at any rate', () => {
    expect(codes([PASS, ...times(9, GAVE_UP)], 0.9)).toEqual(['not-recovered'])
    expect(codes([...times(99, PASS), GAVE_UP], 0.5)).toEqual([])
    expect(codes([...times(99, PASS), trial('FAIL', 'duplicate-effect')], 0.5)).toEqual(['duplicate-effect'])
    expect(codes([...times(99, PASS), GAVE_UP], undefined)).toEqual(['not-recovered'])
  })

  test('is never PASS with a trial that could not be judged, or with none that counts', () => {
    const unreached = trial('INCONCLUSIVE', 'not-injected', 'not-reached')
    expect(codes([...times(99, PASS), trial('INCONCLUSIVE', 'evidence-incomplete')], 0.5)).toEqual([
      'evidence-incomplete',
    ])
    expect(codes([unreached], undefined)).toEqual(['not-injected'])
    expect(judgeRepeats([PASS, unreached], undefined)).toMatchObject({
      findings: [],
      stats: { trials: 1, notReached: 1 },
    })
  })

  test('names the fewest trials that would settle it', () => {
    expect(trialsToSettle(measureRate(10, 10), 0.9)).toBe(36)
    expect([compareRate(35, 35, 0.9), compareRate(36, 36, 0.9)]).toEqual(['unsettled', 'above'])
    expect(trialsToSettle(measureRate(9, 10), 0.9)).toBeUndefined()
  })
})
