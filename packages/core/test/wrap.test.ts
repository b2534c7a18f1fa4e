import fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { ChaosError, createChaos } from '../src/index.ts'

afterEach(() => vi.useRealTimers())

function wrapped(rule, fn = async () => ({ total: 1234, rows: ['a', 'b'] }), options = {}) {
  const [work, decisions] = [vi.fn(fn), []]
  const chaos = createChaos({
    rules: [{ id: 'r', tool: 'charge', ...rule }],
    onDecision: (decision) => decisions.push(decision),
    ...options,
  })
  return { call: chaos.wrap('charge', work), work, decisions }
}

const untilAborted = (_args, { signal }) =>
  new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)))

describe('wrap', () => {
  test.each([
    ['deny', 'CHAOS_DENIED', 0],
    ['error', 'CHAOS_ERROR', 0],
    ['lose-result', 'CHAOS_RESULT_LOST', 1],
    ['block', 'CHAOS_BLOCKED', 1],
  ])('%s throws %s after %i executions, once', async (action, code, runs) => {
    const { call, work, decisions } = wrapped({ action })
    const error = await call({ card: 'secret' }).catch((thrown) => thrown)
    expect([error instanceof ChaosError, error.code, work.mock.calls.length]).toEqual([true, code, runs])
    expect(await call()).toMatchObject({ total: 1234 })
    expect(decisions).toMatchObject([{ action, injected: true }])
    expect(JSON.stringify(decisions)).not.toContain('secret')
  })

  test.each([
    [{ action: 'truncate' }, { total: 1234, rows: ['a'] }],
    [{ action: 'empty' }, { total: 1234, rows: [] }],
    [{ action: 'corrupt', replace: 7 }, 7],
  ])('%o delivers a wrong success', async (rule, value) => {
    expect(await wrapped(rule).call()).toEqual(value)
  })

  test('corrupt is seeded, keeps the shape, and leaves the original alone', () =>
    fc.assert(
      fc.asyncProperty(
        fc.string(),
        fc.record({ n: fc.nat(), flag: fc.boolean(), text: fc.string() }, { noNullPrototype: true }),
        async (seed, value) => {
          const corrupted = () => wrapped({ action: 'corrupt' }, async () => Object.freeze(value), { seed }).call()
          const result = await corrupted()
          expect(result).not.toEqual(value)
          expect(result).toEqual(await corrupted())
          expect(result).toEqual({ n: expect.any(Number), flag: expect.any(Boolean), text: expect.any(String) })
        },
      ),
    ))

  test('duplicate runs twice and gives the second result', async () => {
    let runs = 0
    expect(await wrapped({ action: 'duplicate' }, async () => ++runs).call()).toBe(2)
  })

  test('delay starts the work late', async () => {
    vi.useFakeTimers()
    const { call, work } = wrapped({ action: 'delay', delayMs: '2s' })
    const result = call()
    await vi.advanceTimersByTimeAsync(1999)
    expect(work).not.toHaveBeenCalled()
    await vi.advanceTimersByTimeAsync(1)
    expect(await result).toMatchObject({ total: 1234 })
  })

  test.each(['hang', 'delay', 'abort'])("%s ends with the caller's own reason, and leaves no timer", async (action) => {
    vi.useFakeTimers()
    const caller = new AbortController()
    const result = wrapped({ action }, untilAborted).call({}, { signal: caller.signal })
    caller.abort(new Error('mine'))
    await expect(result).rejects.toThrow('mine')
    expect(vi.getTimerCount()).toBe(0)
  })

  test("abort cancels the work, and not the caller's signal", async () => {
    const { signal } = new AbortController()
    await expect(wrapped({ action: 'abort', delayMs: 1 }, untilAborted).call({}, { signal })).rejects.toMatchObject({
      code: 'CHAOS_ABORTED',
    })
    expect(signal.aborted).toBe(false)
  })

  test('a fault that changed nothing, and a dry run, are not injected', async () => {
    for (const { call, decisions } of [
      wrapped({ action: 'abort', delayMs: '1m' }),
      wrapped({ action: 'error' }, undefined, { dryRun: true }),
    ]) {
      expect(await call()).toMatchObject({ total: 1234 })
      expect(decisions).toMatchObject([{ injected: false }])
    }
  })

  test("the function's own error comes back untouched", async () => {
    const own = new Error('declined')
    await expect(wrapped({ action: 'lose-result' }, () => Promise.reject(own)).call()).rejects.toBe(own)
  })
})
