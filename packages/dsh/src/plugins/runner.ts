import type { Context } from 'cordis'
import { listen, textOf } from 'dsh-tool-chaos/internal'
import type { RunnerConfig } from '../driver/config.ts'
import { loaderOf } from '../driver/loader.ts'
import { openChat, sendTurns, type Chat } from '../driver/turns.ts'

export const name = 'tool-chaos-runner'
export const inject = ['agentDefaultModel', 'agents', 'sessions']

async function reopen(ctx: Context, sessionId: string): Promise<Chat> {
  try {
    return await openChat(ctx, sessionId, { stored: true })
  } catch (error) {
    const problem = `DSH cannot open its stored session again after the crash: ${(error as Error).message}`
    ctx.emit('tool-chaos/history', { type: 'broken-history', problem })
    throw error
  }
}

/** Prints the last answer and gives the exit code, as the headless runner does. */
async function run(ctx: Context, { sessionId, turns, resumes, askAgain }: RunnerConfig): Promise<number> {
  let answer = ''
  let completed = false
  let isJudged = false
  ctx.on('tool-chaos/pause', async () => void (isJudged = true))
  listen(ctx, 'session/event', {}, (session, { type, data }) => {
    if (session.id !== sessionId || isJudged) return
    if (type === 'assistant/message') answer = textOf(data.message!.content) || answer
    if (type === 'turn/end') completed = data.reason?.kind === 'completed'
  })
  await loaderOf(ctx).await()
  const chat = await (resumes ? reopen(ctx, sessionId) : openChat(ctx, sessionId))
  await sendTurns(ctx, chat, turns, { resumes, askAgain })
  process.stdout.write(`${answer}\n`)
  return completed ? 0 : 1
}

/** Takes the place of the headless runner, which can neither send a second turn nor, on every release, resume. */
export function apply(ctx: Context, config: RunnerConfig): void {
  const exit = ctx.get('appExit') as (code: number) => void
  run(ctx, config).then(exit, (error: unknown) => {
    process.stderr.write(`dsh: ${error instanceof Error ? error.message : String(error)}\n`)
    exit(1)
  })
}
