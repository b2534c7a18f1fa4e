import { randomUUID } from 'node:crypto'
import type { Context } from 'cordis'

interface Selection {
  provider: string
  model: string
}

interface Agent {
  session: object
  followup(message: object): void
  whenIdle(): Promise<void>
}

interface Agents {
  create(options: object): Promise<{ agent: Agent; dispose(): Promise<void> }>
}

type Waterfall = (name: string, listener: (...args: unknown[]) => Promise<object>) => void

const nextOf = (args: unknown[]): Promise<{ variables?: object }> => (args.at(-1) as () => Promise<object>)()

/** Gives one task to a new agent, set up as the headless runner sets up its own, and disposes of the agent. */
export async function playTurn(ctx: Context, task: string): Promise<void> {
  const selection = (ctx.get('agentDefaultModel') as { currentSelection(): Selection }).currentSelection()
  const { provider, model } = selection
  const { agent, dispose } = await (ctx.get('agents') as Agents).create({
    sessionId: `session-${randomUUID()}`,
    meta: { cwd: process.cwd() },
    agentOptions: { provider, model },
    setup(own: { on: Waterfall }) {
      own.on('system-prompt/assemble', async (...args) => {
        const prompt = await nextOf(args)
        return { ...prompt, variables: { ...prompt.variables, provider, model } }
      })
      own.on('agent/request', async (...args) => ({ ...(await nextOf(args)), ...selection }))
    },
  })
  await agent.whenIdle()
  agent.followup({ id: randomUUID(), role: 'user', content: [{ type: 'text', text: task }], source: { kind: 'user' } })
  await agent.whenIdle()
  await (ctx.get('sessions') as { flush(session: object): Promise<void> }).flush(agent.session)
  await dispose()
}
