import { randomUUID } from 'node:crypto'
import { isToBeAsked, NEXT_MESSAGE, untilItWorks, type AskAgain } from '@dsh-chaos/backend/internal'
import type { HistoryEvent } from '@dsh-chaos/report-schema/internal'
import type { Context } from 'cordis'

interface Selection {
  provider: string
  model: string
}

interface Agent {
  session: { seq: number }
  status: string
  followup(message: object): void
  whenIdle(): Promise<void>
}

interface Handle {
  agent: Agent
  dispose(): Promise<void>
}

interface Services {
  agentDefaultModel: { currentSelection(): Selection }
  agents: Record<'create' | 'resume', (options: object) => Promise<Handle>>
  sessions: { flush(session: object): Promise<void> }
  subagents?: { waitForChildren?(agent: Agent): Promise<boolean> }
}

type Waterfall = (name: string, listener: (...args: unknown[]) => Promise<object>) => void

/** The user's side of one session. */
export interface Chat {
  /** Resolves when the agent, and whatever it started, has nothing more to do. */
  send(text: string): Promise<void>
  /** Adds a message while a turn is running. */
  queue(text: string): void
  close(): Promise<void>
}

export const newSessionId = (): string => `session-${randomUUID()}`

const service = <Name extends keyof Services>(ctx: Context, name: Name): Services[Name] =>
  ctx.get(name) as Services[Name]

const nextOf = (args: unknown[]): Promise<{ variables?: object }> => (args.at(-1) as () => Promise<object>)()

/** As the headless runner sets up its own agent. */
function agentSettings(ctx: Context): object {
  const selection = service(ctx, 'agentDefaultModel').currentSelection()
  const { provider, model } = selection
  return {
    agentOptions: { provider, model },
    setup(own: { on: Waterfall }) {
      own.on('system-prompt/assemble', async (...args) => {
        const prompt = await nextOf(args)
        return { ...prompt, variables: { ...prompt.variables, provider, model } }
      })
      own.on('agent/request', async (...args) => ({ ...(await nextOf(args)), ...selection }))
    },
  }
}

/** Starts a session, or with `stored` opens it again from DSH's store. */
export async function openChat(ctx: Context, sessionId: string, { stored = false } = {}): Promise<Chat> {
  const agents = service(ctx, 'agents')
  const { agent, dispose } = await (stored
    ? agents.resume({ resumeSessionId: sessionId, ...agentSettings(ctx) })
    : agents.create({ sessionId, meta: { cwd: process.cwd() }, ...agentSettings(ctx) }))

  async function settled(): Promise<void> {
    await agent.whenIdle()
    const { seq } = agent.session
    const hadChildren = await service(ctx, 'subagents')?.waitForChildren?.(agent)
    if (hadChildren || agent.status !== 'idle' || agent.session.seq !== seq) await settled()
  }

  await agent.whenIdle()
  const queue = (text: string): void =>
    agent.followup({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } })
  return {
    queue,
    async send(text) {
      queue(text)
      await settled()
      await ctx.parallel('tool-chaos/end-turn')
      await service(ctx, 'sessions').flush(agent.session)
    },
    close: dispose,
  }
}

/** Sends the next message until a turn with it is completed. */
async function askAgain(ctx: Context, chat: Chat, { waitsMs }: AskAgain, events: HistoryEvent[]): Promise<void> {
  await ctx.parallel('tool-chaos/pause', 'judge')
  await untilItWorks(waitsMs, async () => {
    events.length = 0
    await chat.send(NEXT_MESSAGE)
    return isToBeAsked({ waitsMs }, events) ? 'failed' : undefined
  })
  await ctx.parallel('tool-chaos/pause', 'exit')
}

/** Sends each turn once the one before has ended, however it ended. `resumes`: the first follows a crash. */
export async function sendTurns(
  ctx: Context,
  chat: Chat,
  turns: string[],
  options: { resumes?: boolean; askAgain?: AskAgain },
): Promise<void> {
  const emit = (event: HistoryEvent): void => ctx.emit('tool-chaos/history', event)
  const left = [...turns]
  const events: HistoryEvent[] = []
  let queued = 0
  const listeners = [
    ctx.on('tool-chaos/history', (event) => {
      if (['user-message', 'script', 'turn-end'].includes(event.type)) events.push(event)
      if (event.type === 'turn-end' && queued > 0) queueMicrotask(() => (queued--, emit({ type: 'user-message' })))
    }),
    ctx.on('tool-chaos/interject', () => (left.length > 0 ? (queued++, chat.queue(left.shift()!), true) : undefined)),
  ]
  if (options.resumes) emit({ type: 'user-message', resume: true })
  while (left.length > 0) {
    if (left.length < turns.length) emit({ type: 'user-message' })
    await chat.send(left.shift()!)
  }
  if (isToBeAsked(options.askAgain, events)) await askAgain(ctx, chat, options.askAgain!, events)
  for (const remove of listeners) remove()
}
