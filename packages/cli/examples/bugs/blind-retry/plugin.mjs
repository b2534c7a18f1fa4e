// Retries a failed call. The bug: the work may have happened.
import { neverStarted } from '../errors.mjs'

export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    return (repaired ? neverStarted(result) : result.isError) ? next() : result
  })
}
