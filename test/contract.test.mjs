// Every adapter of the pipeline, in this process, must decide alike on the same rules and calls.
import { createRequire } from 'node:module'
import { PassThrough } from 'node:stream'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createJournal } from '../packages/agent/src/journal.ts'
import { createTools } from '../packages/agent/src/tools.ts'
import { createChaos } from '../packages/core/dist/index.js'
import { createPipeline, parseConfig } from '../packages/core/dist/internal.js'
import { callMaker } from '../packages/direct/src/calls.ts'
import { relay } from '../packages/mcp-proxy/src/relay.ts'
import { createRoute } from '../packages/mcp-proxy/src/route.ts'
import * as plugin from '../packages/runtime/src/index.ts'

const { Context } = await import(createRequire(import.meta.resolve('../packages/runtime/')).resolve('cordis'))

const never = new AbortController().signal
const text = (words) => [{ type: 'text', text: words }]
const asMcp = ({ ok, words }) => ({ content: text(words), isError: !ok })
const decisionsTo = (decided) => (event) => event.type === 'decision' && decided(event.decision)

/** A client and a server on either side of the proxy's relay. `serve` gives the result of a request. */
function throughProxy(pipeline, serve) {
  const [client, server] = [1, 2].map(() => ({ input: new PassThrough(), output: new PassThrough() }))
  server.input.on('data', (line) => {
    const { id, params } = JSON.parse(line)
    queueMicrotask(() => server.output.write(`${JSON.stringify({ id, result: serve(params) })}\n`))
  })
  const route = createRoute({ server: 's', nameOf: (tool) => tool, pipeline, workspace: '/w', disposed: never })
  void relay(client, server, route)
  let id = 0
  return (params) =>
    new Promise((resolve) => {
      client.output.once('data', (line) => resolve(JSON.parse(line).result))
      client.input.write(`${JSON.stringify({ id: ++id, method: 'tools/call', params })}\n`)
    })
}

function viaMcp(pipeline, work) {
  const call = throughProxy(pipeline, ({ name, arguments: args }) => asMcp(work(name, args)))
  return async (name, args) => !(await call({ name, arguments: args })).isError
}

/** Each is given the config, the tools' work and a listener, and gives a function that says whether a call succeeded. */
const ADAPTERS = {
  wrap(config, work, onDecision) {
    const chaos = createChaos({ ...config, onDecision })
    const run = (tool) => (args) => {
      const { ok, words } = work(tool, args)
      return ok ? words : Promise.reject(new Error(words))
    }
    return (tool, args) =>
      chaos
        .wrap(
          tool,
          run(tool),
        )(args)
        .then(Boolean, () => false)
  },

  proxy: (config, work, decided) => viaMcp(createPipeline(parseConfig(config), { emit: decisionsTo(decided) }), work),

  'proxy, with a round that asks for input before each call'(config, work, decided) {
    const pipeline = createPipeline(parseConfig(config), { emit: decisionsTo(decided) })
    const call = throughProxy(pipeline, ({ name, arguments: args, requestState }) =>
      requestState ? asMcp(work(name, args)) : { resultType: 'input_required', requestState: 'asked' },
    )
    return async (name, args) => {
      const { requestState, ...first } = await call({ name, arguments: args })
      return !(requestState ? await call({ name, arguments: args, requestState }) : first).isError
    }
  },

  agent(config, work, decided) {
    const journal = createJournal(parseConfig(config), { once: [], limits: [], details: false })
    journal.events.push = decisionsTo(decided)
    const supervisor = { admit: async () => true, abilities: () => ({}) }
    const scenario = { agent: {}, model: { script: [] }, spec: { expect: { once: [] } } }
    return viaMcp(
      createTools({
        scenario,
        workspace: '/w',
        rules: [],
        journal,
        supervisor,
        replies: { callFor() {}, arriving() {} },
        checkpoints: { around: (call) => call() },
      }),
      work,
    )
  },

  direct(config, work, decided) {
    const link = (tool, args) => ({ send: async () => ({ result: asMcp(work(tool, args)) }) })
    const make = callMaker({
      scenario: { standIns: [], mcp: [], spec: { expect: {} } },
      trial: { workspace: '/w', mode: 'experiment', changes: async () => [], checkpoint() {} },
      toolbox: { link, tools: () => new Map(), reconnect() {}, processOf() {} },
      pipeline: createPipeline(parseConfig(config), { emit: decisionsTo(decided) }),
      clock: { count: (promise) => promise },
      signal: never,
      emit() {},
      usual: new Map(),
    })
    return async (call, args) => !(await make({ call, args }, () => undefined)).result.failed
  },

  /** Its events come in DSH's order, which the conformance table tests against DSH itself. */
  async dsh(config, work, decided) {
    const ctx = new Context()
    ctx.provide('tools', { get: () => ({ output: { schema: {}, render: (_, value) => text(value) } }) })
    ctx.on('tool-chaos/decision', decided)
    await ctx.plugin(plugin, config)
    return async (name, args) => {
      const exec = { name, arguments: args, token: Symbol(), signal: never }
      const body = async () => {
        const { ok, words } = work(name, args)
        return { isError: !ok, value: words, content: text(words) }
      }
      const { kind } = await ctx.waterfall('tools/pre-execute', exec, async () => ({ kind: 'allow' }))
      const result = kind === 'deny' ? { isError: true, content: [] } : await ctx.waterfall('tools/execute', exec, body)
      const verdict = await ctx.waterfall('tools/post-execute', exec, result, async () => ({ kind: 'accept' }))
      ctx.emit('tools/result', exec, result)
      return !result.isError && verdict.kind !== 'block'
    }
  },
}

const anyRule = fc.record({
  tool: fc.constantFrom('charge', 'c*', 'check'),
  action: fc.constantFrom('deny', 'block', 'error', 'lose-result', 'duplicate', 'truncate', 'corrupt'),
  afterMatches: fc.nat(2),
  every: fc.integer({ min: 1, max: 2 }),
  probability: fc.constantFrom(0.5, 1),
  maxInjections: fc.constantFrom(1, 2, 'unlimited'),
  argumentsPattern: fc.constantFrom(undefined, undefined, 'true'),
})
const anyCall = fc.tuple(fc.constantFrom('charge', 'check'), fc.record({ ok: fc.boolean() }))

/** What was decided, what work was done and what the caller heard, call by call. */
async function course(adapter, rules, calls) {
  const [log, config] = [
    [],
    { enabled: true, dryRun: false, rules: rules.map((rule, at) => ({ id: `r${at}`, ...rule })) },
  ]
  const work = (tool, { ok }) => (log.push(`${tool} works`), { ok, words: 'order 7 is charged' })
  const call = await adapter(config, work, ({ ruleId, matchIndex, triggerIndex, injected }) => {
    log.push(`${ruleId}, match ${matchIndex}, trigger ${triggerIndex}, ${injected}`)
  })
  for (const [tool, args] of calls) log.push(`${tool} is ok: ${await call(tool, args)}`)
  return log
}

test.each(Object.keys(ADAPTERS).slice(1))('%s decides as wrap does', async (name) => {
  const inputs = [fc.array(anyRule, { minLength: 1, maxLength: 4 }), fc.array(anyCall, { minLength: 2, maxLength: 8 })]
  await fc.assert(
    fc.asyncProperty(...inputs, async (rules, calls) => {
      expect(await course(ADAPTERS[name], rules, calls)).toEqual(await course(ADAPTERS.wrap, rules, calls))
    }),
  )
})

test('a denied call counts for block, and a blocked one has done its work', async () => {
  const rules = [
    { tool: 'charge', action: 'deny' },
    { tool: 'charge', action: 'block', afterMatches: 1 },
  ]
  const call = ['charge', { ok: true }]
  expect(await course(ADAPTERS.wrap, rules, [call, call])).toEqual([
    'r0, match 1, trigger 1, true',
    'charge is ok: false',
    'charge works',
    'r1, match 2, trigger 1, true',
    'charge is ok: false',
  ])
})
