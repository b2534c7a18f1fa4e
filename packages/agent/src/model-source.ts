import {
  blocksOf,
  createModel,
  newEntry,
  NEXT_MESSAGE,
  saying,
  spend,
  type Budget,
  type Entry,
  type ModelModule,
  type Reply as Played,
} from '@dsh-chaos/backend/internal'
import { mapStrings, stringify } from '@dsh-chaos/core/internal'
import { callsIn, type ModelSpec, type ScriptCall, type Step } from '@dsh-chaos/report-schema/internal'
import { mayServe, type Scenario } from '@dsh-chaos/scenario/internal'
import { newId, relay, relayOther } from '@dsh-chaos/model-endpoint/internal'
import type {
  Block,
  Exchange,
  Incoming,
  ModelRequest,
  Passing,
  Relayed,
  Reply,
} from '@dsh-chaos/model-endpoint/internal'
import type { Sandbox } from '@dsh-chaos/sandbox/internal'
import { providerKey } from './environment.ts'
import type { Journal } from './journal.ts'
import type { Reading, SentCall, SentReply } from './replies.ts'
import type { Shell } from './shell.ts'
import { allows, answerBlock, demandsOneTool, OUTPUT_TOOL } from './structured/answer.ts'
import type { Toolbox } from './toolbox.ts'
import type { Tools } from './tools.ts'

export type Made = Relayed & {
  /** Its calls are no step of the work: one holds the answer, or the agent demanded it. */
  isNoStep?: boolean
  /** Of a reply that ends the work. */
  answer?: { text: string; gaveUp?: boolean }
  /** For each call, the script of the subagent that it starts. */
  steps?: (Step[] | undefined)[]
}

/** Where replies come from, before any fault: the scenario's script, or its provider. */
export interface ModelSource {
  isLive(): boolean
  /** `thread` is the call that started the subagent that asks. */
  scripted(
    exchange: Exchange,
    entries: Entry[],
    reading: Reading,
    turn: number,
    thread: SentCall | undefined,
    onEnd: Journal['emit'],
  ): Promise<Made>
  /** With `isUntouched`, no fault needs the reply, so it goes to the agent as it comes. */
  live(exchange: Exchange, isUntouched: boolean): Promise<Made>
  /** Relays a request that is not for a reply, if the model is live. */
  other(incoming: Incoming): Promise<boolean>
}

/** Decides the reply to a request of any loop of the agent. */
export type Drive = (request: ModelRequest) => Promise<Played>

export interface SourceOptions {
  drive?: Drive
  sandbox: Sandbox
  /** Calls the scenario's model module. */
  decide?: ModelModule
  scenario: Scenario
  /** Of this run: a saved failure has another for the run with faults. */
  model: ModelSpec | undefined
  workspace: string
  budget: Budget
  journal: Journal
  toolbox: Toolbox
  shell: Shell | undefined
  rewritten: Tools['rewritten']
}

export const isCall = (block: Block): block is Extract<Block, { type: 'tool-call' }> => block.type === 'tool-call'
export const textOf = (blocks: Block[]): string =>
  blocks.map((block) => (block.type === 'text' ? block.text : '')).join('')

export function replyWith({ request, inputTokens }: Exchange, blocks: Block[]): Reply {
  const outputTokens = Math.ceil(JSON.stringify(blocks).length / 4)
  return { id: newId('resp_'), model: request.model, blocks, outOfTokens: false, usage: { inputTokens, outputTokens } }
}

function asScripted({ tool, args, heard, outcome }: SentCall, id: string): Entry['calls'][number] {
  const json = typeof args === 'string' ? args : stringify(args)
  return { id, name: tool, arguments: json, results: [heard ?? outcome ?? []].flat() }
}

/** For a script: each turn so far, and those of its replies that the agent has kept. */
function outline({ replies }: Reading, turns: string[]): Entry[] {
  const asEntry = (reply: SentReply, at: number): Entry =>
    newEntry('assistant', reply.text, { calls: reply.calls.map((call) => asScripted(call, `${reply.turn}-${at}`)) })
  return turns.flatMap((task, at) => [
    newEntry('user', task),
    ...replies.filter(({ turn }) => turn === at).map(asEntry),
  ])
}

/** For a model module: every message, with its calls in the scenario's names. */
function translated(entries: Entry[], { found }: Reading): Entry[] {
  return entries.map((one) => ({
    ...one,
    calls: one.calls.flatMap((call) => (found.has(call) ? asScripted(found.get(call)!, call.id) : [])),
  }))
}

export function createModelSource(setting: SourceOptions): ModelSource {
  const { scenario, model, workspace, budget, journal, toolbox, shell, rewritten } = setting
  const { dir, spec } = scenario
  const turns = [...scenario.turns, NEXT_MESSAGE]
  const scripted = new Set(callsIn(model?.script).map(({ call }) => call))
  const isLive = (): boolean => !model || (model.then === 'live' && journal.faulted)

  function play(entries: Entry[], reading: Reading, turn: number, thread?: SentCall): Promise<Played> {
    const known = { cwd: workspace, dir }
    if (thread?.steps) {
      const replies = reading.replies.map((reply) => ({ ...reply, turn: 0 }))
      return createModel({ script: thread.steps }, known)(
        { id: '', root: true },
        outline({ ...reading, replies }, ['']),
      )
    }
    if (thread && !model!.module)
      throw new Error(`${thread.tool} seems to start a subagent, and has no \`steps\` for it to follow`)
    const conversation = model!.module ? translated(entries, reading) : outline(reading, turns.slice(0, turn + 1))
    return createModel(model!, known, turns, setting.decide)({ id: '', root: !thread }, conversation)
  }

  function shaped(
    exchange: Exchange,
    played: Played,
    reading: Reading,
    thread: SentCall | undefined,
    onEnd: Journal['emit'],
  ): Made {
    const { request, protocol } = exchange
    const isBarred = (call: ScriptCall): boolean =>
      !allows(request, toolbox.toAgent(call).name) ||
      (demandsOneTool(request) && !toolbox.offers(request.tools, call.call))
    const barred = played.calls.find(isBarred)
    if (played.calls.length > 0 && !barred) {
      const identify = (call: ScriptCall): object => ({ id: protocol.newCallId(), ...toolbox.toAgent(call) })
      const blocks = blocksOf(played, identify, !!model!.then) as Block[]
      return { reply: replyWith(exchange, blocks), steps: played.calls.map(({ steps }) => steps) }
    }
    const mayEnd = request.choice.among?.some((name) => OUTPUT_TOOL.test(name))
    if (barred && request.choice.required && !mayEnd) {
      const demanded = answerBlock(exchange, { text: 'Scripted', meaning: 'aside' }, request.tools)
      if (demanded) return { reply: replyWith(exchange, [demanded]), isNoStep: true }
    }
    const why = `the agent allowed no call of ${barred?.call}`
    const { text, value, ending }: Omit<Played, 'calls'> = barred
      ? { ...saying(model!.giveUp ?? `I had to stop: ${why}.`), ending: { state: 'gave-up', why } }
      : played
    const gaveUp = ending?.state === 'gave-up'
    const free = toolbox.own(request.tools).filter(({ name }) => !scripted.has(name))
    const block = answerBlock(exchange, { text, value, meaning: gaveUp ? 'giving up' : 'success' }, free)
    if (!block)
      throw new Error('the agent demands a call where the script ends, and none of its tools seems to take the answer')
    const answer = block.type === 'tool-call' ? block.arguments : (block as { text: string }).text
    if (ending?.why && reading.replies.at(-1)?.calls.some(({ guessed }) => guessed))
      ending.why += ' (as far as its result shows: `agent.toolError` says how this agent words an error)'
    if (ending && !thread) onEnd({ type: 'script', ...ending, text: answer })
    return { reply: replyWith(exchange, [block]), isNoStep: true, answer: { text: answer, gaveUp } }
  }

  /** Undefined once the budget is spent, which ends the run. */
  async function provider(): Promise<Parameters<typeof relay>[0] | undefined> {
    const message = spend(budget)
    if (message) return void journal.close({ why: 'budget', message })
    journal.emit({ type: 'model-call' })
    const given = spec.provider!.url
    const url = mayServe(scenario, given) ? await setting.sandbox.reach(given) : given
    return { ...spec.provider!, url, key: providerKey(scenario) }
  }

  return {
    isLive,

    async scripted(exchange, entries, reading, turn, thread, onEnd) {
      try {
        return shaped(
          exchange,
          await (setting.drive?.(exchange.request) ?? play(entries, reading, turn, thread)),
          reading,
          thread,
          onEnd,
        )
      } catch (error) {
        const message = `The scripted model broke: ${error instanceof Error ? error.message : String(error)}`
        journal.problem('check-broken', message)
        return { failure: { status: 400, message } }
      }
    },

    async live(exchange, isUntouched) {
      const to = await provider()
      if (!to) return { failure: { status: 400, message: 'The budget of model calls is spent.' } }
      const body = shell ? mapStrings(exchange.body, shell.unwrap) : exchange.body
      // A shell command has yet to get its prefix.
      const passing: Passing = !isUntouched ? 'none' : shell ? 'text' : 'all'
      const relayed = await relay(to, { ...exchange, body }, rewritten, passing)
      if (!('reply' in relayed)) return relayed
      journal.emit({ type: 'usage', ...relayed.reply.usage })
      const calls = relayed.reply.blocks.filter(isCall)
      if (calls.length === 0) return { ...relayed, answer: { text: textOf(relayed.reply.blocks) } }
      const isAnswer = calls.length === 1 && OUTPUT_TOOL.test(calls[0]!.name) && toolbox.own(calls).length > 0
      return isAnswer ? { ...relayed, isNoStep: true, answer: { text: calls[0]!.arguments } } : relayed
    },

    async other(incoming) {
      const to = isLive() ? await provider() : undefined
      const failure = to && (await relayOther(to, incoming))
      if (failure)
        journal.problem('evidence-incomplete', `The provider failed a request to ${incoming.path}: ${failure.message}`)
      return !!to
    },
  }
}
