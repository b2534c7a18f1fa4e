import { spend, type Budget } from '@dsh-chaos/backend/internal'
import type { Context } from 'cordis'
import { aroundInnermost, DEPTH } from 'dsh-tool-chaos/internal'

/** Counts the requests that reach the real provider, and lets none through past the budget. */
export function meter(ctx: Context, budget: Budget | undefined): void {
  aroundInnermost(ctx, 'llm/stream', DEPTH.meter, async function* (_request, ask) {
    const message = budget && spend(budget)
    if (message) {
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
