import {
  lineHashes,
  blocksOf,
  createModel,
  newEntry,
  spend,
  type Budget,
  type Entry,
} from '@dsh-chaos/backend/internal'
import { mapStrings, stringify } from '@dsh-chaos/core/internal'
import type { ModelSpec, ScriptCall } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { newId, relay, type Relayed, type Exchange, type Block, type Reply } from '@dsh-chaos/model-endpoint/internal'
import type { Sandbox } from '@dsh-chaos/sandbox/internal'
import { providerKey } from './environment.ts'
import type { Journal } from './journal.ts'
import type { Reading, SentCall, SentReply } from './replies.ts'
import type { Shell } from './shell.ts'
import type { Toolbox } from './toolbox.ts'
import type { Tools } from './tools.ts'

/** Where replies come from, before any fault: the scenario's script, or its provider. */
export interface ModelSource {
  isLive(): boolean
  scripted(exchange: Exchange, entries: Entry[], reading: Reading, turn: number): Promise<Relayed>
  live(exchange: Exchange): Promise<Relayed>
}

export interface SourceSetting {
  sandbox: Sandbox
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

export function createModelSource(setting: SourceSetting): ModelSource {
  const { scenario, model, workspace, budget, journal, toolbox, shell, rewritten } = setting
  const { turns, dir, spec } = scenario
  return {
    isLive: () => !model || (model.then === 'live' && journal.faulted),

    async scripted(exchange, entries, reading, turn) {
      const conversation = model!.module ? translated(entries, reading) : outline(reading, turns.slice(0, turn + 1))
      try {
        const nextReply = createModel(model!, { cwd: workspace, dir }, turns)
        const reply = await nextReply({ id: '', root: true }, conversation)
        if (reply.ending?.why && reading.replies.at(-1)?.calls.some(({ guessed }) => guessed))
          reply.ending.why += ' (as far as its result shows: `agent.toolError` says how this agent words an error)'
        if (reply.ending) journal.emit({ type: 'script', ...reply.ending, lines: lineHashes(reply.text) })
        const identify = (call: ScriptCall): object => ({ id: exchange.protocol.newCallId(), ...toolbox.toAgent(call) })
        const blocks = blocksOf(reply, identify, !!model!.then) as Block[]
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
      // A service of the run may be the provider.
      const url = spec.before.length > 0 ? await setting.sandbox.reach(spec.provider!.url) : spec.provider!.url
      const provider = { ...spec.provider!, url, key: providerKey(scenario) }
      const relayed = await relay(provider, exchange, shell ? mapStrings(body, shell.unwrap) : body)
      if ('reply' in relayed) journal.emit({ type: 'usage', ...relayed.reply.usage })
      return relayed
    },
  }
}
