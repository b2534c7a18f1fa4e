import { Context } from 'cordis'
import { afterEach, expect, test, vi } from 'vitest'
import * as plugin from '../src/index.ts'

afterEach(() => vi.useRealTimers())

const OK = { isError: false, content: [], value: 'real' }
const listeners = (ctx) => Object.values(ctx.events._hooks).flat().length

async function mounted(config) {
  const ctx = new Context()
  ctx.provide('tools', { get: () => undefined })
  const before = listeners(ctx)
  const fiber = await ctx.plugin(plugin, config)
  const exec = { name: 'slow', arguments: {}, callId: 'c', rootCallId: 'c', signal: new AbortController().signal }
  return {
    fiber,
    exec,
    added: () => listeners(ctx) - before,
    execute: (body) => ctx.waterfall('tools/execute', exec, body),
  }
}

const live = (rule) => ({ enabled: true, dryRun: false, rules: [{ id: 'r', tool: 'slow', ...rule }] })

test('by default it adds no listener, and with rules alone it injects nothing', async () => {
  expect((await mounted(undefined)).added()).toBe(0)
  expect(await (await mounted({ ...live({ action: 'error' }), dryRun: undefined })).execute(async () => OK)).toBe(OK)
})

test.each(['hang', 'delay', 'abort'])('disposing it during %s leaves no listener or timer', async (action) => {
  const { fiber, added, execute } = await mounted(live({ action }))
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] })
  void execute(() => new Promise(() => {}))
  expect([added() > 0, vi.getTimerCount()]).toEqual([true, 1])
  await fiber.dispose()
  expect([added(), vi.getTimerCount()]).toEqual([0, 0])
})

test("abort lends the call its own signal, waits for the call, and puts the caller's back", async () => {
  const { exec, execute } = await mounted(live({ action: 'abort', delayMs: 1 }))
  const caller = exec.signal
  let cleanedUp = false
  const result = await execute(async () => {
    await new Promise((resolve) => exec.signal.addEventListener('abort', () => setTimeout(resolve, 20)))
    cleanedUp = true
    return OK
  })
  expect([result.error.info.code, cleanedUp, caller.aborted]).toEqual(['CHAOS_ABORTED', true, false])
  expect(exec.signal).toBe(caller)
})

test('a direct call is validated as strictly as a row', () => {
  expect(() => plugin.apply(new Context(), live({ action: 'error', probability: 30 }))).toThrow('probability is 30')
})
