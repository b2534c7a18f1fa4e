import type { Entry, RecordedCall } from '@dsh-chaos/backend/internal'
import type { AttemptLog, Call, ModelReply } from '@dsh-chaos/core/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { newId, type Relayed, type Exchange, type Block, type Reply } from '@dsh-chaos/model-endpoint/internal'
import type { Preset } from './presets/preset.ts'
import { replyWith, type ModelSource } from './model-source.ts'
import { entriesOf } from './conversation.ts'
import { deliver, type Delivery } from './deliver.ts'
import type { Journal } from './journal.ts'
import { loopTest, purposeOf } from './side-requests.ts'
import { POLL, type Reading, type Replies, type SentCall, type SentReply } from './replies.ts'
import type { Toolbox } from './toolbox.ts'
import type { Tools } from './tools.ts'
import type { Supervisor } from './supervisor.ts'

/** How a turn went, as the model saw it. */
export interface Transcript {
  /** The latest reply that the agent has kept. */
  last?: SentReply
  /** The text of the latest reply, if that made no call. */
  answer?: string
  /** The provider itself failed the latest request. */
  outage?: boolean
}

export interface Model {
  answer(exchange: Exchange): Promise<void>
  /** By turn. Empty until the agent's loop has asked for something. */
  transcripts: Transcript[]
  /** How many requests were no part of the loop. */
  sideRequests: number
}

export interface ModelSetting {
  scenario: Scenario
  preset: Preset | undefined
  journal: Journal
  supervisor: Supervisor
  replies: Replies
  toolbox: Toolbox
  tools: Tools
  source: ModelSource
  /** A refusal with no `Retry-After` of its own gets a short one, so that the agent's back-off is not waited out. */
  skipWaits: boolean
}

const isCall = (block: Block): block is Extract<Block, { type: 'tool-call' }> => block.type === 'tool-call'
const textOf = (blocks: Block[]): string => blocks.map((block) => (block.type === 'text' ? block.text : '')).join('')

function asModelReply(real: Relayed): ModelReply {
  if ('failure' in real) return { blocks: [], ending: { kind: 'failed' } }
  return { blocks: real.reply.blocks, ending: { kind: real.reply.outOfTokens ? 'length' : 'complete' } }
}

export function createModelSide(setting: ModelSetting): Model {
  const { scenario, preset, journal, supervisor, replies, toolbox, tools, source } = setting
  const { recorder } = journal
  const isLoop = loopTest(scenario, preset, toolbox)
  let armed: string | undefined

  /** Gets the real reply if the fault needs it, and gives what is then to be sent. */
  async function faulted(
    exchange: Exchange,
    call: RecordedCall,
    ask: () => Promise<Relayed>,
  ): Promise<Omit<Delivery, 'awaitsCalls'> & { real?: Relayed; log?: AttemptLog }> {
    let real: Relayed | undefined
    const proceed = async (): Promise<ModelReply> => asModelReply((real = await ask()))
    const attempt = { signal: exchange.closed, disposed: journal.over, proceed, ...supervisor.abilities() }
    const { reply: injected, log } = await journal.pipeline.ask(call, attempt)
    if (!injected) log?.started()
    const { blocks, ending } = injected ?? (await proceed())
    const reply: Reply = {
      ...(real && 'reply' in real ? real.reply : replyWith(exchange, [])),
      blocks: blocks as Block[],
    }
    if (ending.kind === 'failed') {
      const { failure, retryAfterMs } = real as Extract<Relayed, { failure: object }>
      return { reply, real, log, ending: { kind: 'refused', ...failure, retryAfterMs } }
    }
    const hurries = ending.kind === 'refused' && setting.skipWaits && (ending.status ?? 500) >= 429
    return { reply, real, log, ending: hurries ? { ...ending, retryAfterMs: ending.retryAfterMs ?? 1 } : ending }
  }

  async function hear({ found }: Reading): Promise<void> {
    for (const [{ results }, call] of found) if (results[0] && !call.heard) await tools.settle(call, results[0])
  }

  async function answerSide(exchange: Exchange, call: Call, entries: Entry[]): Promise<void> {
    model.sideRequests++
    const purpose = purposeOf(exchange.request, scenario.turns)
    if (purpose === 'compaction') await hear(replies.read(entries, supervisor.turn, scenario.turns[supervisor.turn]!))
    const { log, ...delivery } = await faulted(exchange, { ...call, purpose, conversation: [] }, async () => {
      // A preset's titles and notes to itself are not worth a real call.
      if (source.isLive() && (purpose === 'compaction' || !preset)) return source.live(exchange)
      const text = purpose === 'compaction' ? replies.summarise(model.transcripts.at(-1)?.last) : 'Scripted session'
      return { reply: replyWith(exchange, [{ type: 'text', text }]) }
    })
    const code = await deliver(exchange, { ...delivery, awaitsCalls: () => false })
    log?.end({ ok: code === undefined, code })
  }

  /** A script waits for a command that its agent has put in the background, as a model would. */
  function pollFor(entries: Entry[], { found }: Reading): Block | undefined {
    const running = [...found.values()].some(
      ({ reach, started, outcome, heard }) => reach === 'shell' && started && !outcome && !heard,
    )
    // Not the last entry: the agent may add a note of its own after the result.
    const latest = running ? entries.findLast(({ role }) => role === 'assistant')!.calls : []
    const polls = latest.flatMap(({ results }) => preset?.shell.poll?.(results[0]?.text ?? '') ?? [])
    return (
      polls[0] && { type: 'tool-call', id: newId(POLL), name: polls[0].name, arguments: JSON.stringify(polls[0].args) }
    )
  }

  async function answerLoop(exchange: Exchange, call: Call, entries: Entry[]): Promise<void> {
    const { turn } = supervisor
    const offered = toolbox.learn(exchange.request.tools)
    if (offered.join() !== armed) journal.emit({ type: 'armed', tools: offered })
    armed = offered.join()
    const reading = replies.read(entries, turn, scenario.turns[turn]!)
    const poll = source.isLive() ? undefined : pollFor(entries, reading)
    if (poll) return exchange.answer.whole(replyWith(exchange, [poll]))
    await hear(reading)

    const transcript: Transcript = (model.transcripts[turn] = { last: reading.replies.at(-1) })
    recorder.brokenHistory(exchange.request.flaw)
    const { reply, ending, real, log } = await faulted(exchange, { ...call, conversation: entries }, () =>
      source.isLive() ? source.live(exchange) : source.scripted(exchange, entries, reading, turn),
    )

    const meant = real && 'reply' in real ? real.reply.blocks : []
    const intended = meant.filter(isCall).map(toolbox.fromAgent)
    const calls = reply.blocks
      .filter(isCall)
      .map((block, at): SentCall => ({ id: block.id, ...toolbox.fromAgent(block), intended: intended[at]! }))
    const sent = { turn, text: textOf(reply.blocks), calls, previous: transcript.last }
    if (calls.length > 0) replies.add(sent)
    if (calls.length > 0 && ending.kind === 'complete') transcript.last = sent
    if (calls.length === 0 && meant.length > 0) transcript.answer = textOf(meant)
    transcript.outage = !!real && 'failure' in real

    const blocks = reply.blocks.map((block) => (isCall(block) ? { ...block, arguments: toolbox.wrap(block) } : block))
    const awaitsCalls = (): boolean => calls.some(({ outcome }) => !outcome)
    const code = await deliver(exchange, { reply: { ...reply, blocks }, ending, awaitsCalls })
    log?.end({ ok: code === undefined, code, toolCalls: calls.length })
  }

  const model: Model = {
    transcripts: [],
    sideRequests: 0,
    async answer(exchange) {
      if (!(await supervisor.admit(exchange.closed))) return
      const { protocol, request } = exchange
      const call: Call = { target: 'model', tool: '', route: `${protocol.maker}/${request.model}` }
      await (isLoop(request) ? answerLoop : answerSide)(exchange, call, entriesOf(request.messages))
    },
  }
  return model
}
