import { randomUUID } from 'node:crypto'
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
  return {
    async send(text) {
      agent.followup({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } })
      await settled()
      await ctx.parallel('tool-chaos/end-turn')
      await service(ctx, 'sessions').flush(agent.session)
    },
    close: dispose,
  }
}

/** Sends each turn once the one before has ended, however it ended. `resumes`: the first follows a crash. */
export async function sendTurns(ctx: Context, chat: Chat, turns: string[], { resumes = false } = {}): Promise<void> {
  for (const [at, text] of turns.entries()) {
    if (at > 0) ctx.emit('tool-chaos/history', { type: 'user-message' })
    else if (resumes) ctx.emit('tool-chaos/history', { type: 'user-message', resume: true })
    await chat.send(text)
  }
}
