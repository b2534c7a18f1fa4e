import type { ModelSpec, Step } from '@dsh-chaos/report-schema/internal'
import { fromModule, type ModelModule } from './module.ts'
import { createPlayer, saying, type Player, type ScriptedModel } from './play.ts'
import { createThread } from './thread.ts'

/**
 * The model that a scenario scripts. It plays `script` in the root session, and in each subagent the `steps` of the call
 * that started it. `turns` are the user's messages, and default to the one that the root session starts with. It
 * remembers each session that it has seen: make a new one to choose from a conversation alone. A `module` needs
 * `decide`, which calls it.
 */
export function createModel(
  { script = [], module, giveUp }: ModelSpec,
  known: { cwd: string; dir: string },
  turns?: string[],
  decide?: ModelModule,
): ScriptedModel {
  if (module) return fromModule(module, decide!, known)
  const sessions = new Map<string, { play: Player; recall: ReturnType<typeof createThread> }>()
  const waiting: { prompt: unknown; steps: Step[] }[] = []

  function delegated(task: string): Step[] {
    const exact = waiting.findIndex(({ prompt }) => prompt === task)
    // An agent may put words of its own around the prompt.
    const near = waiting.findIndex(({ prompt }) => typeof prompt === 'string' && task.includes(prompt))
    const [found] = waiting.splice([exact, near].find((at) => at >= 0) ?? waiting.length - 1, 1)
    if (found) return found.steps
    throw new Error(
      'a subagent or a tool asked the model, but the call that started it has no `steps` for it to follow',
    )
  }

  const started = new Map<string, Step[]>()

  return async ({ id, root }, conversation) => {
    let session = sessions.get(id)
    if (!session) {
      // A forked subagent's conversation starts with its parent's.
      const task = conversation.findLast((entry) => entry.role === 'user' && !entry.injected)?.text ?? ''
      // A plugin may retry the call, which starts the same subagent again with no new reply from us.
      const steps = root ? script : waiting.length === 0 && started.has(task) ? started.get(task)! : delegated(task)
      started.set(task, steps)
      sessions.set(
        id,
        (session = { play: createPlayer(steps, known), recall: createThread(root && turns ? turns : [task], !root) }),
      )
    }
    const reply = session.play(session.recall(conversation))
    for (const { args = {}, steps } of reply.calls) if (steps) waiting.push({ prompt: args.prompt, steps })
    return root && giveUp !== undefined && reply.ending?.state === 'gave-up' ? { ...reply, ...saying(giveUp) } : reply
  }
}
