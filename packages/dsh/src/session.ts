// The tools that a scenario adds to DSH, called one at a time for a learner. A model module asks us for each step.
import { EventEmitter, on } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import {
  END_TURN,
  type Context,
  type ConversationMessage,
  type Runner,
  type ToolListing,
  type ToolReply,
  type ToolSession,
  type Trial,
} from '@dsh-chaos/backend/internal'
import { seconds, wait } from '@dsh-chaos/core/internal'
import type { RunRecord, Step } from '@dsh-chaos/report-schema/internal'
import { ServiceError } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'

const CALL_TIMEOUT_MS = 20_000
const HOUR_MS = 3_600_000
const DONE = { say: 'Done.' }

const moduleFor = (port: number): string => `export default async (conversation, { subagent, tools }) => {
  const body = JSON.stringify({ subagent, tools, last: conversation.flatMap(({ calls }) => calls).at(-1) })
  return (await fetch('http://127.0.0.1:${port}', { method: 'POST', body })).json()
}
`

interface Asked {
  subagent: boolean
  tools: { name: string; description?: string; parameters?: Record<string, unknown> }[]
  last?: ConversationMessage['calls'][number]
  answer(step: Step): void
}

type Prepare = (scenario: Scenario) => Promise<Runner>

interface Host {
  tools(): ToolListing[]
  call(step: Step): Promise<ToolReply>
  /** False once DSH has ended. */
  isUp(): boolean
  end(): Promise<void>
}

/** Throws a `ServiceError` if DSH does not reach its first step. */
async function startHost(scenario: Scenario, trial: Trial, context: Context, prepare: Prepare): Promise<Host> {
  const emitter = new EventEmitter()
  const events = on(emitter, 'event')
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    const answer = (step: Step): void => void response.end(JSON.stringify(step))
    json(request).then(
      (asked) => emitter.emit('event', { ...(asked as object), answer }),
      () => {},
    )
  })
  const module = join(trial.scratch, 'learner.mjs')
  writeFileSync(module, moduleFor(await trial.sandbox.listen(server)))
  const runner = await prepare({ ...scenario, model: { module }, spec: { ...scenario.spec, timeout: HOUR_MS } })
  const cleanUps: (() => Promise<void>)[] = []
  const own = {
    ...trial,
    mode: 'experiment' as const,
    attach: undefined,
    defer: (cleanUp: () => Promise<void>) => void cleanUps.push(cleanUp),
  }
  const running = runner.providing!(async () => ({ record: await runner.run(own) })).then(
    ({ record }) => emitter.emit('event', record),
    (error: unknown) => emitter.emit('error', error),
  )
  let asked: Asked | undefined
  let record: RunRecord | undefined

  /** Says whether a subagent has asked meanwhile. */
  async function listen(): Promise<boolean> {
    const [event] = (await events.next()).value as [Asked | RunRecord]
    if ('events' in event) [asked, record] = [undefined, event]
    else if (!event.subagent) asked = event
    else return (event.answer(DONE), await listen(), true)
    return false
  }

  async function end(): Promise<void> {
    emitter.on('event', (event: Asked | RunRecord) => 'answer' in event && event.answer(DONE))
    asked?.answer(DONE)
    asked = undefined
    // One that is still in a call ends with its sandbox.
    const ended = new AbortController()
    await Promise.race([running, wait(CALL_TIMEOUT_MS / 4, ended.signal)])
    ended.abort()
    server.close().closeAllConnections()
    for (const cleanUp of cleanUps.splice(0).toReversed()) await cleanUp()
  }

  trial.defer(end)
  await listen()
  context.signal.throwIfAborted()
  if (!asked) {
    const why = record!.end
    throw new ServiceError(
      'message' in why ? why.message : 'DSH ended before its first step.',
      'fix' in why ? why.fix : undefined,
    )
  }
  let tools = asked.tools
  return {
    end,
    isUp: () => !!asked,
    tools: () =>
      tools.map(({ name, description, parameters }) => ({ name, description, inputSchema: { ...parameters } })),
    async call(step) {
      asked!.answer(step)
      asked = undefined
      const heard = new AbortController()
      const startsSubagent = await Promise.race([listen(), wait(CALL_TIMEOUT_MS, heard.signal)]).finally(() =>
        heard.abort(),
      )
      context.signal.throwIfAborted()
      const { last, tools: offered = tools } = (asked as Asked | undefined) ?? {}
      tools = offered
      if (last) return { text: last.result, failed: last.failed, startsSubagent }
      return {
        text: record ? '(DSH ended)' : `(no result within ${seconds(CALL_TIMEOUT_MS)})`,
        failed: true,
        isLast: true,
      }
    },
  }
}

const stockNames = new WeakMap<Context, string[]>()

export async function openSession(
  scenario: Scenario,
  trial: Trial,
  context: Context,
  prepare: Prepare,
): Promise<ToolSession> {
  if (!stockNames.has(context)) {
    const bare = { ...scenario, mcp: [], standIns: [], spec: { ...scenario.spec, plugins: [], patches: [] } }
    const stock = await startHost(bare, trial, context, prepare)
    stockNames.set(
      context,
      stock.tools().map(({ name }) => name),
    )
    await stock.end()
  }
  let host = await startHost(scenario, trial, context, prepare)
  return {
    workspace: trial.workspace,
    maxCalls: () => Infinity,
    tools: () => host.tools().filter(({ name }) => !stockNames.get(context)!.includes(name)),
    restart: () => host.end(),
    async call(call, args) {
      if (call === END_TURN) return { text: '', failed: false }
      if (!host.isUp()) host = await host.end().then(() => startHost(scenario, trial, context, prepare))
      return host.call({ call, args })
    },
  }
}
