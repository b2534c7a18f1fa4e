import { NEXT_MESSAGE, unsoundness, type Checkpoints, type Entry } from '@dsh-chaos/backend/internal'
import { hashText, type Call } from '@dsh-chaos/core/internal'
import { callsIn } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { Block, Exchange } from '@dsh-chaos/model-endpoint/internal'
import type { Preset } from './presets/preset.ts'
import { askerOf, identityOf, type Asker } from './askers.ts'
import { isCall, replyWith, textOf, type Made, type ModelSource } from './model-source.ts'
import { entriesOf, withQuotedCalls } from './conversation.ts'
import { deliver } from './deliver.ts'
import { faultedReply, type FaultedReply, type FaultOptions } from './faulted-reply.ts'
import type { Journal } from './journal.ts'
import { isCompaction, loopTest, purposeOf } from './side-requests.ts'
import { chainTo, type Reading, type Replies, type SentCall, type SentReply, type Transcript } from './replies.ts'
import type { SecondSession, Sessions } from './second-session.ts'
import { answerBlock } from './structured/answer.ts'
import type { Toolbox } from './toolbox.ts'
import type { Tools } from './tools.ts'

export interface Model {
  answer(exchange: Exchange): Promise<void>
  /** By turn. Empty until the agent's loop has asked for something. */
  transcripts: Transcript[]
  /** How many requests were no part of the loop. */
  sideRequests: number
  /** How many requests have come, how many of those wait for their reply, and how many have ended the agent's work. */
  requests: number
  open: number
  answers: number
}

export interface ModelOptions extends FaultOptions {
  scenario: Scenario
  preset: Preset | undefined
  replies: Replies
  toolbox: Toolbox
  tools: Tools
  checkpoints: Checkpoints
  source: ModelSource
  sessions: Sessions
}

function refusalOf({ protocol: { refusals } }: Exchange, flaw: string): Made {
  const kind = flaw.includes('answers no call')
    ? 'stray'
    : flaw.includes('result')
      ? 'unanswered'
      : /empty|no content/.test(flaw) && 'empty'
  return { failure: { status: 400, message: `${kind ? refusals[kind] : 'Invalid request'}: ${flaw}.` } }
}

export function createModelSide(setting: ModelOptions): Model {
  const { scenario, preset, journal, supervisor, replies, toolbox, tools, source, sessions } = setting
  const messageIn = (turn: number): string => scenario.turns[turn] ?? NEXT_MESSAGE
  const { recorder } = journal
  const isLoop = loopTest(scenario, preset, toolbox)
  const lastScripted = callsIn(scenario.model?.script).at(-1)?.call
  /** The loops whose latest request was refused for its history. */
  const refused = new Set<SentCall | undefined>()
  let armed: string | undefined

  async function hear({ found }: Reading): Promise<void> {
    for (const [{ results }, call] of found) if (results[0] && !call.heard) await tools.settle(call, results[0])
  }

  async function answerSide(exchange: Exchange, call: Call, entries: Entry[], purpose: Call['purpose']): Promise<void> {
    model.sideRequests++
    const thread = entries.flatMap(({ calls }) => calls.flatMap(({ id }) => replies.callWith(id) ?? [])).at(-1)?.thread
    const { turn } = supervisor
    if (purpose === 'compaction') await hear(replies.read(entries, turn, messageIn(turn), { thread }))
    const asked = { ...call, purpose, conversation: [] }
    const { log, ...delivery } = await faultedReply(setting, exchange, asked, async (isUntouched) => {
      // A preset's titles and notes to itself are not worth a real call.
      if (source.isLive() && (purpose === 'compaction' || !preset)) return source.live(exchange, isUntouched)
      const { last } = thread?.transcript ?? model.transcripts.at(-1) ?? {}
      const text = purpose === 'compaction' ? replies.summarise(last) : 'Scripted session'
      const block = answerBlock(exchange, { text, meaning: 'aside' }, exchange.request.tools)
      return { reply: replyWith(exchange, [block ?? { type: 'text', text }]) }
    })
    const code = await deliver(exchange, { ...delivery, awaitsCalls: () => false })
    log?.end({ ok: code === undefined, code })
  }

  /** A script waits for a command that its agent has put in the background, as a model would. */
  function pollFor({ protocol }: Exchange, entries: Entry[], { found }: Reading): Block | undefined {
    const running = [...found.values()].some(
      ({ reach, started, outcome, heard }) => reach === 'shell' && started && !outcome && !heard,
    )
    // Not the last entry: the agent may add a note of its own after the result.
    const latest = running ? entries.findLast(({ role }) => role === 'assistant')!.calls : []
    const [poll] = latest.flatMap(({ results }) => preset?.shell.poll?.(results[0]?.text ?? '') ?? [])
    if (!poll) return undefined
    const id = protocol.newCallId()
    replies.passOver(id)
    return { type: 'tool-call', id, name: poll.name, arguments: JSON.stringify(poll.args) }
  }

  /** Takes note of a reply before the agent can act on it. */
  function note(
    exchange: Exchange,
    { reply, ending, real }: FaultedReply,
    transcript: Transcript,
    thread: SentCall | undefined,
    second: SecondSession | undefined,
  ): SentReply {
    const intended = (real && 'reply' in real ? real.reply.blocks : []).filter(isCall).map(toolbox.fromAgent)
    const blocks = reply.blocks.filter(isCall)
    if (real?.isNoStep) for (const { id } of blocks) replies.passOver(id)
    const calls = (real?.isNoStep ? [] : blocks).map((block, at): SentCall => {
      return {
        id: block.id,
        ...toolbox.fromAgent(block),
        intended: intended[at]!,
        thread,
        session: second && 1,
        steps: real?.steps?.[at],
      }
    })
    const place = {
      turn: second?.turn ?? supervisor.turn,
      previous: transcript.last,
      thread,
      identity: calls.length > 0 ? identityOf(exchange.request) : '',
    }
    const sent = { ...place, text: textOf(reply.blocks), calls }
    if (calls.length > 0) replies.add(sent)
    if (calls.length > 0 && ending.kind === 'complete') transcript.last = sent
    transcript.answer = real?.answer?.text
    transcript.outage = real && 'failure' in real && source.isLive() ? real.failure.message : undefined
    if (thread?.steps && real?.answer && ending.kind === 'complete')
      thread.outcome = { text: real.answer.text, isError: !!real.answer.gaveUp }
    return sent
  }

  /** Each turn may be a new conversation, if one command sends them all. The script still knows the results that it has named. */
  function withEarlierTurns(reading: Reading): Reading {
    const { agent } = scenario
    if (agent.name !== 'command' || (agent.resume ?? agent.command) !== agent.command) return reading
    const forgotten = model.transcripts
      .slice(0, supervisor.turn)
      .flatMap(({ last }, at) =>
        reading.replies.some(({ turn }) => turn === at) ? [] : chainTo(last).filter(({ turn }) => turn === at),
      )
    return { ...reading, replies: [...forgotten, ...reading.replies] }
  }

  async function answerLoop(
    exchange: Exchange,
    call: Call,
    entries: Entry[],
    asker: Asker,
    second?: SecondSession,
  ): Promise<void> {
    const { turn } = second ?? supervisor
    const { thread } = asker
    const offered = toolbox.learn(exchange.request.tools)
    if (offered.join() !== armed) journal.emit({ type: 'armed', tools: offered })
    armed = offered.join()
    const reading = replies.read(entries, turn, messageIn(turn), asker)
    const poll = source.isLive() ? undefined : pollFor(exchange, entries, reading)
    if (poll) return exchange.answer.whole(replyWith(exchange, [poll]))
    await hear(reading)
    // The work of the agent's own tools lies between two of its requests.
    await setting.checkpoints.ifIdle()
    // A kill or a Stop inside a tool may have come while that tool's result was held.
    if (!(await supervisor.hold(exchange.closed))) return

    const transcript: Transcript = { last: reading.replies.at(-1) }
    if (thread) thread.transcript = transcript
    else if (second) second.transcript = transcript
    else model.transcripts[turn] = transcript
    const onEnd: Journal['emit'] = second ? (event) => void (second.script = event) : journal.emit
    // A learner's bad tries may break a stored history, and it must go on.
    const flaw = scenario.model?.isAuto ? undefined : (unsoundness(entries) ?? exchange.request.flaw)
    if (!flaw && refused.delete(thread)) recorder.historyRepaired()

    let noted = (): void => {}
    const made = await faultedReply(
      setting,
      exchange,
      {
        ...call,
        conversation: entries,
        flaw,
        asker: hashText(identityOf(exchange.request)),
        agent: thread,
        session: second && 1,
      },
      async (isUntouched) => {
        if (!source.isLive())
          return flaw
            ? refusalOf(exchange, flaw)
            : source.scripted(
                exchange,
                entries,
                thread || second ? reading : withEarlierTurns(reading),
                turn,
                thread,
                onEnd,
              )
        if (isUntouched) replies.expect(new Promise<void>((resolve) => (noted = resolve)))
        return source.live(exchange, isUntouched)
      },
    )
    const { reply, ending, log } = made
    const sent = note(exchange, made, transcript, thread, second)
    noted()
    if (flaw && ending.kind === 'refused') refused.add(thread)

    const blocks = reply.blocks.map((block) => (isCall(block) ? { ...block, arguments: toolbox.wrap(block) } : block))
    const args = blocks.filter(isCall).map((block) => block.arguments)
    const isWrapped = reply.blocks.filter(isCall).some((block, at) => block.arguments !== args[at])
    if (ending.kind === 'complete') await tools.calling(sent.calls)
    const code = await deliver(exchange, {
      reply: { ...reply, blocks },
      ending,
      finish: made.finish && (() => made.finish!(isWrapped ? args : undefined)),
      awaitsCalls: () => sent.calls.some(({ outcome }) => !outcome),
    })
    log?.end({ ok: code === undefined, code, toolCalls: sent.calls.length })
    sent.isDelivered = code === undefined
    if (sent.isDelivered && !thread && transcript.answer !== undefined) (second ?? model).answers++
    if (sent.isDelivered) tools.called(sent.calls)
  }

  async function answer(exchange: Exchange): Promise<void> {
    if (!(await supervisor.admit(exchange.closed))) return
    const { protocol, request } = exchange
    if (request.messages.at(-1)?.role === 'tool') await replies.arriving()
    const entries = withQuotedCalls(entriesOf(request.messages), (word) => !!replies.callWith(word))
    const second = sessions.senderOf(entries, model.transcripts[supervisor.turn]?.answer !== undefined)
    const { turn } = second ?? supervisor
    const call: Call = { target: 'model', tool: '', route: `${protocol.maker}/${request.model}` }
    const own = [...scenario.turns, scenario.spec.resume]
    if (isCompaction(request, own)) return answerSide(exchange, call, entries, 'compaction')
    const isScriptOver = ({ calls }: SentReply): boolean => calls.some(({ tool }) => tool === lastScripted)
    const asking = { request, entries, turn, task: messageIn(turn), isLoop: isLoop(request), isScriptOver }
    const asker = preset?.isSide?.(request) ? undefined : askerOf(asking, replies, toolbox)
    await (asker
      ? answerLoop(exchange, call, entries, asker, second)
      : answerSide(exchange, call, entries, purposeOf(request, own)))
  }

  const model: Model = {
    transcripts: [],
    sideRequests: 0,
    requests: 0,
    open: 0,
    answers: 0,
    answer(exchange) {
      model.requests++
      model.open++
      return answer(exchange).finally(() => model.open--)
    },
  }
  return model
}
