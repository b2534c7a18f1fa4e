import { randomUUID } from 'node:crypto'
import { createModel, spend, type Budget, type Entry } from '@dsh-chaos/backend/internal'
import { mapStrings, stringify } from '@dsh-chaos/core/internal'
import type { ModelSpec } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import {
  relay,
  type Relayed,
  type Exchange,
  type Block,
  type Reply,
  type Result,
} from '@dsh-chaos/model-endpoint/internal'
import { providerKey } from './environment.ts'
import type { Journal } from './journal.ts'
import type { Reading, SentCall } from './replies.ts'
import type { Shell } from './shell.ts'
import type { Toolbox } from './toolbox.ts'

/** Where replies come from, before any fault: the scenario's script, or its provider. */
export interface Brain {
  isLive(): boolean
  scripted(exchange: Exchange, entries: Entry[], reading: Reading, turn: number): Promise<Relayed>
  live(exchange: Exchange): Promise<Relayed>
}

export interface BrainSetting {
  scenario: Scenario
  /** Of this run: a saved failure has another for the run with faults. */
  model: ModelSpec | undefined
  workspace: string
  budget: Budget
  journal: Journal
  toolbox: Toolbox
  shell: Shell | undefined
  rewritten: ReadonlyMap<string, Result>
}

export const newId = (prefix: string): string => prefix + randomUUID().replaceAll('-', '').slice(-16)

export function replyWith({ request, inputTokens }: Exchange, blocks: Block[]): Reply {
  const outputTokens = Math.ceil(JSON.stringify(blocks).length / 4)
  return { id: newId('resp_'), model: request.model, blocks, outOfTokens: false, usage: { inputTokens, outputTokens } }
}

const entry = (role: Entry['role'], text: string, calls: Entry['calls'] = []): Entry => ({
  id: undefined,
  role,
  text,
  calls,
  injected: false,
  strays: 0,
})

function asScripted({ tool, args, heard, outcome }: SentCall, id: string): Entry['calls'][number] {
  return {
    id,
    name: tool,
    arguments: typeof args === 'string' ? args : stringify(args),
    results: [heard ?? outcome ?? []].flat(),
  }
}

/** For a script: each turn so far, and those of its replies that the agent has kept. */
function outline({ replies }: Reading, turns: string[]): Entry[] {
  return turns.flatMap((task, turn) => [
    entry('user', task),
    ...replies.flatMap((reply, at) =>
      reply.turn === turn
        ? entry(
            'assistant',
            reply.text,
            reply.calls.map((call) => asScripted(call, `reply-${at}`)),
          )
        : [],
    ),
  ])
}

/** For a model module: every message, with its calls in the scenario's names. */
function translated(entries: Entry[], { found }: Reading): Entry[] {
  return entries.map((one) => ({
    ...one,
    calls: one.calls.flatMap((call) => (found.has(call) ? asScripted(found.get(call)!, call.id) : [])),
  }))
}

export function createBrain({
  scenario,
  model,
  workspace,
  budget,
  journal,
  toolbox,
  shell,
  rewritten,
}: BrainSetting): Brain {
  const { turns, dir, spec } = scenario
  return {
    isLive: () => !model || (model.then === 'live' && journal.faulted),

    async scripted(exchange, entries, reading, turn) {
      const conversation = model!.module ? translated(entries, reading) : outline(reading, turns.slice(0, turn + 1))
      try {
        const { text, calls, ending } = await createModel(
          model!,
          { cwd: workspace, dir },
          turns,
        )({ id: '', root: true }, conversation)
        if (ending) journal.emit({ type: 'script', ...ending })
        const blocks = calls.map((call): Block => ({ type: 'tool-call', id: newId('call_'), ...toolbox.toAgent(call) }))
        if (text || calls.length === 0) blocks.unshift({ type: 'text', text })
        // A thinking model that takes over rejects earlier tool calls that came with no reasoning.
        if (model!.then && calls.length > 0)
          blocks.unshift({ type: 'reasoning', text: 'This is the next step of the task.' })
        return { reply: replyWith(exchange, blocks) }
      } catch (error) {
        const message = `The scripted model broke: ${error instanceof Error ? error.message : String(error)}`
        journal.problem('check-broken', message)
        return { failure: { status: 400, message } }
      }
    },

    async live(exchange) {
      const message = spend(budget)
      if (message) {
        journal.close({ why: 'budget', message })
        return { failure: { status: 400, message } }
      }
      journal.emit({ type: 'model-call' })
      const body = exchange.protocol.replaceResults(exchange.body, rewritten)
      const provider = { ...spec.provider!, key: providerKey(scenario) }
      const relayed = await relay(provider, exchange, shell ? mapStrings(body, shell.unwrap) : body)
      if ('reply' in relayed) journal.emit({ type: 'usage', ...relayed.reply.usage })
      return relayed
    },
  }
}
