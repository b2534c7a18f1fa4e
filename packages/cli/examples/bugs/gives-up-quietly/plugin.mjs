// Retries once. The bug: after a second failure it says that the call is queued, and there is no queue.
import { neverStarted, success } from '../errors.mjs'

export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    if (!neverStarted(result)) return result
    const second = await next()
    return second.isError && !repaired ? success('Queued.') : second
  })
}
