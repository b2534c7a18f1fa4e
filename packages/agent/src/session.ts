// An agent's tools, called one at a time for a learner. We are its model, and hold its request until the next call.
import { EventEmitter, on } from 'node:events'
import {
  END_TURN,
  type Context,
  type Door,
  type Reply,
  type ToolListing,
  type ToolReply,
  type ToolSession,
  type Trial,
} from '@dsh-chaos/backend/internal'
import { isRecord, seconds, wait } from '@dsh-chaos/core/internal'
import type { ModelRequest } from '@dsh-chaos/model-endpoint/internal'
import { ServiceError, startTimeoutMs } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { HANDOFF } from './askers.ts'
import { exitWords, lastWords, whyNotStarted } from './exit-words.ts'
import type { AgentProgram } from './launcher.ts'
import type { AgentProcess } from './process.ts'
import type { SentCall } from './replies.ts'
import { setStage } from './stage.ts'
import { allows, OUTPUT_TOOL } from './structured/answer.ts'
import type { ProcessRun } from './supervisor.ts'

const CALL_TIMEOUT_MS = 20_000
const MAX_TURNS = 500
/** Of the answers that a turn gets, before we give up on its end. */
const MAX_ANSWERS = 20
const DONE: Reply = { text: 'Done.', calls: [] }

/** What the sessions of one agent have found. */
export interface Team {
  tools: Map<string, ToolListing>
  doors: Set<string>
  maxCalls: number
}

export const newTeam = (): Team => ({ tools: new Map(), doors: new Set(), maxCalls: Infinity })

interface Asked {
  tools: ToolListing[]
  answer(reply: Reply): void
}

interface SessionOptions {
  scenario: Scenario
  subject: AgentProgram
  trial: Trial
  context: Context
  team: Team
}

/** A call's result, or why the model got none. */
type Sent = ToolReply & { isHeard: boolean }

/** Gives why the agent did not start, if it did not. */
export async function openSession({
  scenario,
  subject,
  trial,
  context,
  team,
}: SessionOptions): Promise<ToolSession | ServiceError> {
  const task = scenario.turns[0]!
  const emitter = new EventEmitter()
  const events = on(emitter, 'event')
  const cleanUps: (() => Promise<void>)[] = []
  async function close(): Promise<void> {
    for (const cleanUp of cleanUps.splice(0).toReversed()) await cleanUp()
  }
  trial.defer(close)

  function listed(request: ModelRequest): ToolListing[] {
    return request.tools.flatMap(({ description, schema, ...offered }) => {
      const { tool: name, reach } = toolbox.fromAgent({ ...offered, id: '', arguments: '{}' })
      // A coding agent's own tools are not what its scenario is about.
      if (OUTPUT_TOOL.test(name) || !allows(request, offered.name) || (subject.preset && reach !== 'proxy')) return []
      const text = offered.isCustom && { required: ['input'], properties: { input: { type: 'string' } } }
      const inputSchema = { type: 'object', ...text, ...(isRecord(schema) && schema) }
      return { name, description: description ?? undefined, inputSchema, mayBeDoor: HANDOFF.test(name) }
    })
  }

  const { journal, supervisor, replies, toolbox, model, refusals, start } = await setStage(
    {
      ...scenario,
      turns: Array<string>(MAX_TURNS).fill(task),
      model: { isAuto: true },
    },
    subject,
    { ...trial, mode: 'experiment', attach: undefined, defer: (cleanUp) => void cleanUps.push(cleanUp) },
    context,
    (request) => new Promise((answer) => emitter.emit('event', { tools: listed(request), answer })),
  )
  let agent: AgentProcess | undefined
  let asked: Asked | undefined
  /** How the latest turn ended, once it has. */
  let exit: ProcessRun | undefined
  let isLate = false
  let inside: (Door & { sent: SentCall })[] = []
  let made = 0

  /** Waits for the agent's next request, or for its end. */
  async function listen(timeoutMs = CALL_TIMEOUT_MS): Promise<void> {
    const heard = new AbortController()
    isLate = false
    void wait(timeoutMs, heard.signal).then((isUp) => (isUp ? ((isLate = true), agent!.kill()) : undefined))
    const [event] = (await events.next()).value as [Asked | ProcessRun]
    heard.abort()
    context.signal.throwIfAborted()
    if ('answer' in event) asked = event
    else [asked, exit] = [undefined, event]
  }

  /** Says whether any of those that are now offered is new. */
  function noteTools(route: Door[]): boolean {
    const fresh = (asked?.tools ?? []).filter(({ name }) => !team.tools.has(name))
    for (const tool of fresh)
      team.tools.set(tool.name, {
        ...tool,
        route: route.map(({ call, args, isSubagent }) => ({ call, args, isSubagent })),
      })
    return fresh.length > 0
  }

  async function answer(reply: Reply): Promise<void> {
    asked!.answer(reply)
    await listen()
  }

  async function endTurn(): Promise<void> {
    for (let answers = 0; asked; answers++) {
      if (answers === MAX_ANSWERS) await agent!.kill()
      await answer(DONE)
    }
  }

  async function beginTurn(): Promise<void> {
    await endTurn()
    // The next start then has a new server.
    if (exit?.server) await agent!.kill()
    if (agent) supervisor.turn = Math.min(supervisor.turn + 1, MAX_TURNS - 1)
    agent = start(task, !!agent)
    exit = undefined
    inside = []
    made = 0
    void supervisor.waitForExit(agent).then((run) => emitter.emit('event', run))
    await listen(('serve' in scenario.agent && scenario.agent.serve ? 2 : 1) * startTimeoutMs(scenario.spec.timeout))
    noteTools([])
  }

  function noResult(): Sent {
    const ended =
      exit?.server?.message ??
      `the agent ended with ${exitWords(exit!)}, and gave its model no result.${lastWords(exit!)}`
    return {
      text: isLate ? `(no result within ${seconds(CALL_TIMEOUT_MS)})` : ended,
      failed: true,
      isHeard: false,
      isLast: isLate,
    }
  }

  async function send(call: string, args: Record<string, unknown>): Promise<Sent> {
    if (!asked) return noResult()
    made++
    await answer({ text: '', calls: [{ call, args }] })
    const sent = replies.ofTurn(supervisor.turn).at(-1)?.calls[0]
    if (!asked || !sent) return noResult()
    const returned = inside.findIndex((door) => door.isSubagent && door.sent.heard)
    if (returned >= 0) return { text: inside.splice(returned)[0]!.sent.heard!.text, failed: true, isHeard: false }
    const door = { call, args, isSubagent: !sent.heard, sent }
    if (noteTools([...inside, door]) || door.isSubagent || (HANDOFF.test(call) && !sent.heard!.isError)) {
      inside.push(door)
      team.doors.add(call)
      return { text: '', failed: false, isHeard: true, isLast: true }
    }
    // At its limit, an agent may ask once more, for an answer.
    if (asked.tools.length === 0) team.maxCalls = Math.min(team.maxCalls, made)
    return { text: sent.heard!.text, failed: sent.heard!.isError, isHeard: true }
  }

  async function goTo(route: Door[]): Promise<void> {
    const isOnTheWay = (): boolean => inside.every(({ call }, at) => route[at]?.call === call)
    while (asked && !isOnTheWay() && inside.some(({ isSubagent }) => isSubagent)) {
      inside.splice(inside.findLastIndex(({ isSubagent }) => isSubagent))
      await answer(DONE)
    }
    if (!asked || !isOnTheWay() || made >= team.maxCalls) await beginTurn()
    for (const { call, args } of route.slice(inside.length)) await send(call, args)
  }

  async function lastAnswer(): Promise<ToolReply> {
    if (!asked) await beginTurn()
    await endTurn()
    return { text: lastWords(exit!), failed: exit!.process.exitCode !== 0 || !!exit!.server }
  }

  await beginTurn()
  const failure =
    exit?.server ??
    (exit &&
      (model.sideRequests === 0 || exit.process.exitCode !== 0) &&
      whyNotStarted(exit, { sideRequests: 0, isLate, isPreset: !!subject.preset }))
  if (failure) {
    journal.close()
    await close()
    return refusals[0] ? new ServiceError(refusals[0]) : new ServiceError(failure.message, failure.fix)
  }
  return {
    workspace: trial.workspace,
    maxCalls: () => team.maxCalls,
    tools: () => [...team.tools.values()].filter(({ name }) => !team.doors.has(name)),
    restart: endTurn,
    async call(tool, args) {
      if (tool === END_TURN) return lastAnswer()
      const { route = [] } = team.tools.get(tool) ?? {}
      await goTo(route)
      const before = made
      const first = await send(tool, args)
      if (first.isHeard || first.isLast || before <= route.length) return first
      // It may have been one call too many for a turn.
      await endTurn()
      await goTo(route)
      const again = await send(tool, args)
      if (again.isHeard && !again.failed) team.maxCalls = Math.min(team.maxCalls, before)
      return again
    },
  }
}
