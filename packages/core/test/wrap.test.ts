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
  test('late work is done just once, after as many calls as the rule says, whatever the caller has cancelled', () =>
    fc.assert(
      fc.asyncProperty(
        fc.option(fc.integer({ min: 1, max: 5 }), { nil: undefined }),
        fc.nat(5),
        async (landsAfter, more) => {
          const [done, cancel] = [[], new AbortController()]
          const chaos = createChaos({ rules: [{ id: 'r', tool: 'charge', action: 'late-commit', landsAfter }] })
          const call = chaos.wrap('charge', (order, signal) => signal?.aborted || done.push(order))
          await expect(call('late', cancel.signal)).rejects.toMatchObject({ code: 'TOOL_TIMEOUT' })
          cancel.abort()
          const others = Array.from({ length: more }, (_, at) => at)
          for (const order of others) await call(order)
          const said = await Promise.resolve().then(chaos.assertFired).catch(String)
          expect(/endTurn/.test(said)).toBe(!done.includes('late'))
          await chaos.endTurn()
          chaos.assertFired()
          expect(done).toEqual(others.toSpliced(landsAfter ?? more, 0, 'late'))
        },
      ),
      { seed: 7 },
    ))

  test.each([1, undefined])('late work may make calls of its own, with landsAfter %s', async (landsAfter) => {
    const chaos = createChaos({ rules: [{ id: 'r', tool: 'charge', action: 'late-commit', landsAfter }] })
    const booked = vi.fn()
    const [book, look] = [chaos.wrap('book', booked), chaos.wrap('look', () => {})]
    await chaos
      .wrap('charge', () => Promise.resolve(7).then(book))()
      .catch(() => look())
    await chaos.endTurn()
    expect(booked.mock.calls).toEqual([[7]])
  })

  test('partial-commit cuts only the longest list, and leaves the arguments alone', async () => {
    const { call, work } = wrapped({ action: 'partial-commit' })
    const args = Object.freeze({ tags: ['a', 'b'], orders: [{ rows: Object.freeze([1, 2, 3, 4, 5]) }] })
    await expect(call(args)).rejects.toThrow('timed out')
    expect(work.mock.calls).toEqual([[{ tags: ['a', 'b'], orders: [{ rows: [1, 2] }] }]])
  })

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

const read = async (stream, items = []) => {
  for await (const item of stream) items.push(item)
  return items
}

describe.each([
  ['an async generator', (generate) => generate],
  ['a function that returns an async generator', (generate) => (input) => generate(input)],
])('wrap around %s', (_name, shape) => {
  function streaming(action, options) {
    const steps = []
    async function* generate() {
      yield 'working'
      steps.push('charged')
      yield 'total 12'
    }
    const chaos = createChaos({ rules: [{ id: 'r', tool: 'charge', action, delayMs: 1 }], ...options })
    return { call: chaos.wrap('charge', shape(generate)), steps }
  }

  test.each([{ enabled: false }, { dryRun: true }])('with %o it streams item by item', async (options) => {
    const { call, steps } = streaming('error', options)
    const stream = call()
    expect([(await stream.next()).value, [...steps]]).toEqual(['working', []])
    expect([await read(stream), steps]).toEqual([['total 12'], ['charged']])
  })

  test('a lost result does the work, gives the items before the last, and then throws', async () => {
    const [{ call, steps }, items] = [streaming('lose-result'), []]
    await expect(read(call(), items)).rejects.toMatchObject({ code: 'CHAOS_RESULT_LOST' })
    expect([items, steps]).toEqual([['working'], ['charged']])
    expect(await read(call())).toEqual(['working', 'total 12'])
  })

  test('a wrong result changes the last item', async () => {
    expect(await read(streaming('truncate').call())).toEqual(['working', 'tota'])
  })
})

describe('wrap around an MCP handler', () => {
  test("it finds SDK 2's signal, and abort reaches the handler through it", async () => {
    const caller = new AbortController()
    const context = { mcpReq: { id: 1, signal: caller.signal } }
    const aborted = wrapped({ action: 'abort', delayMs: 1 }, (args, { mcpReq }) => untilAborted(args, mcpReq))
    await expect(aborted.call({}, context)).rejects.toMatchObject({ code: 'CHAOS_ABORTED' })
    const hung = wrapped({ action: 'hang' }).call({}, context)
    caller.abort(new Error('mine'))
    await expect(hung).rejects.toThrow('mine')
  })

  test.each(['corrupt', 'truncate', 'empty'])(
    '%s changes the text and the structured content alike',
    async (action) => {
      const data = { total: 1234, rows: ['a', 'b'] }
      const real = { content: [{ type: 'text', text: JSON.stringify(data) }], structuredContent: data }
      for (const seed of 'abcdef') {
        const { content, structuredContent } = await wrapped({ action }, async () => real, { seed }).call()
        expect(structuredContent).not.toEqual(data)
        expect(content.map(({ text }) => JSON.parse(text))).toEqual([structuredContent])
      }
      expect(await wrapped({ action: 'delay', delayMs: 1 }, async () => real).call()).toBe(real)
    },
  )
})

test('assertFired names each rule that injected nothing, and a misspelt name', async () => {
  const rule = (id, tool, more) => ({ id, tool, action: 'error', ...more })
  const chaos = createChaos({ rules: [rule('a', 'charge'), rule('spare', 'x', { optional: true })] })
  const charge = chaos.wrap('charge', async () => 1)
  expect(() => chaos.assertFired()).toThrow('Rule "a" injected nothing: no call of charge met it')
  await charge().catch(() => {})
  expect(() => chaos.assertFired()).not.toThrow()
  const misspelt = createChaos({ rules: [rule('b', 'chrage')] })
  await misspelt.wrap('charge', async () => 1)()
  expect(() => misspelt.assertFired()).toThrow('Did you mean "charge"?')
})

test('an action that needs an agent or a server is refused', () => {
  expect(() => wrapped({ action: 'crash' })).toThrow('cannot be injected around a function')
})

test('flood pads the largest text', async () => {
  const { note, log } = await wrapped({ action: 'flood', bytes: 500 }, async () => ({ note: 'a', log: 'begin' })).call()
  expect([note, log.length, log.slice(0, 5)]).toEqual(['a', 500, 'begin'])
})
