import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { compileGlob, createEngine, fingerprint, parseConfig, sample, stringify } from '../src/internal.ts'

const engineOf = (rules, more = {}) => createEngine(parseConfig({ enabled: true, rules, ...more }))
const rule = (more) => ({ id: 'r', tool: 'bash', action: 'error', maxInjections: 'unlimited', ...more })
const triggers = (engine, calls, call = { target: 'tool', tool: 'bash' }) =>
  Array.from({ length: calls }, () => engine.decide('execute', call)?.decision)
const indexes = (decisions) => decisions.flatMap((decision) => decision?.matchIndex ?? [])

describe('schedules', () => {
  test('skip afterMatches, then take every Nth, up to maxInjections', () => {
    expect(indexes(triggers(engineOf([rule({ afterMatches: 2, every: 3, maxInjections: 3 })]), 20))).toEqual([3, 6, 9])
    expect(indexes(triggers(engineOf([rule({ maxInjections: undefined })]), 5))).toEqual([1])
  })

  test('the first rule that triggers wins, and every rule counts its matches', () => {
    const decisions = triggers(engineOf([rule({ id: 'a', maxInjections: 1 }), rule({ id: 'b', maxInjections: 1 })]), 3)
    expect(decisions.map((decision) => decision && [decision.ruleId, decision.matchIndex])).toEqual([
      ['a', 1],
      ['b', 2],
      undefined,
    ])
  })

  test('probability 0.3 triggers 30% of 100,000 matches, and neighbours are uncorrelated', () => {
    const hits = triggers(engineOf([rule({ probability: 0.3 })]), 100_000).map((decision) => Number(!!decision))
    const rate = hits.reduce((sum, hit) => sum + hit) / hits.length
    const covariance = hits.slice(1).reduce((sum, hit, at) => sum + (hit - rate) * (hits[at] - rate), 0) / hits.length
    expect(Math.abs(rate - 0.3)).toBeLessThan(0.01)
    expect(Math.abs(covariance / (rate * (1 - rate)))).toBeLessThan(0.015)
  })

  test('a sample is the first 52 bits of a SHA-256, which stored scenarios depend on', async () => {
    const digest = Buffer.from(await crypto.subtle.digest('SHA-256', Buffer.from('["s","r",3]')))
    expect(sample('s', 'r', 3)).toBe(Number(digest.readBigUInt64BE() >> 12n) / 2 ** 52)
  })

  test('call ids, arguments and other rules play no part in a decision', () => {
    fc.assert(
      fc.property(fc.string(), fc.string(), fc.jsonValue(), (seed, callId, args) => {
        const chance = rule({ probability: 0.5 })
        const alone = triggers(engineOf([chance], { seed }), 20)
        const beside = triggers(engineOf([rule({ id: 'x', tool: 'other' }), chance], { seed }), 20, {
          target: 'tool',
          tool: 'bash',
          callId,
          args,
        })
        expect(indexes(beside)).toEqual(indexes(alone))
      }),
    )
  })

  test('a call that no rule matches has its arguments left alone', () => {
    let reads = 0
    const args = { toJSON: () => ++reads }
    const engine = engineOf([rule({ argumentsPattern: 'x' })])
    engine.decide('execute', { target: 'tool', tool: 'read', args })
    expect(reads).toBe(0)
    engine.decide('execute', { target: 'tool', tool: 'bash', args })
    expect(reads).toBe(1)
  })
})

describe('names and arguments', () => {
  test('in a glob, only * and ? are special, and they match any character', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab/.![]{},#\\(|)+é'), maxLength: 6 })
    fc.assert(
      fc.property(text, text, text, (head, middle, tail) => {
        expect(compileGlob(`${head}*${tail}`)(head + middle + tail)).toBe(true)
        expect(compileGlob(`${head}?${tail}`)(head + middle + tail)).toBe(middle.length === 1)
      }),
    )
  })

  test('stringify ignores the order of keys, and never throws', () => {
    fc.assert(
      fc.property(fc.dictionary(fc.string(), fc.jsonValue()), (value) => {
        expect(stringify(Object.fromEntries(Object.entries(value).reverse()))).toBe(stringify(value))
      }),
    )
    expect([stringify(undefined), stringify(new Map([[1, 2]])), stringify({ toJSON: () => JSON.parse('{') })]).toEqual([
      'null',
      '[[1,2]]',
      '"[Unserializable]"',
    ])
  })

  test("a fingerprint leaves out the workspace's path, and nothing else", () => {
    expect(fingerprint('read', { path: '/a/x' }, '/a')).toBe(fingerprint('read', { path: '/b "c/x' }, '/b "c'))
    expect(fingerprint('read', { path: '/a/x' }, '/a')).not.toBe(fingerprint('read', { path: '/a/y' }, '/a'))
  })
})

test.each([
  [{ probability: 30 }, '0.3 hits 30%'],
  [{ argumentsPattern: '(' }, 'not a valid regex'],
  [{ tool: '?*' }, 'allowGlobalWildcard'],
  [{ tool: undefined }, 'tool is missing'],
  [{ action: 'cut' }, 'does not apply to a tool'],
  [{ acton: 'x' }, 'did you mean "action"?'],
  [{ status: 500 }, 'means nothing'],
])('the rule %o is refused with its fix', (change, words) => {
  expect(() => engineOf([rule(change)])).toThrow(words)
})
