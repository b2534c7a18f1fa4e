// Pauses after a failed MCP call, as a model's next reply would, so that a server has time to come back.
import { setTimeout as sleep } from 'node:timers/promises'

export function apply(ctx) {
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    if (result.isError && exec.name.startsWith('mcp__')) await sleep(1000)
    return result
  })
}
