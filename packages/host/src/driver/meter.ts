import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from 'cordis'
import { aroundInnermost, DEPTH } from 'dsh-tool-chaos/internal'
import type { Budget } from './config.ts'

function spend({ dir, calls }: Budget): boolean {
  for (let token = readdirSync(dir).length; token < calls; token++) {
    try {
      writeFileSync(join(dir, String(token)), '', { flag: 'wx' })
      return true
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    }
  }
  return false
}

/** Counts the requests that reach the real provider, and lets none through past the budget. */
export function meter(ctx: Context, budget: Budget | undefined): void {
  aroundInnermost(ctx, 'llm/stream', DEPTH.meter, async function* (_request, ask) {
    if (budget && !spend(budget)) {
      const message = `The budget of ${budget.calls} model calls is used up. Raise it with --model-budget.`
      ctx.emit('tool-chaos/history', { type: 'stop', why: 'budget', message })
      await new Promise(() => {})
    }
    ctx.emit('tool-chaos/history', { type: 'model-call' })
    for await (const chunk of ask()) {
      if (chunk.type === 'usage' && chunk.usage) {
        const { inputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens = 0 } = chunk.usage
        const input = inputTokens + cacheReadTokens + cacheWriteTokens
        ctx.emit('tool-chaos/history', { type: 'usage', inputTokens: input, outputTokens })
      }
      yield chunk
    }
  })
}
