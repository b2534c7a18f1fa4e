// Retries while that is safe. The bug: it asks that only of the first error.
import { neverStarted } from '../errors.mjs'

export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/execute', async (exec, next) => {
    const first = await next()
    let latest = first
    for (let tries = 1; tries < 3 && latest.isError && neverStarted(repaired ? latest : first); tries++)
      latest = await next()
    return latest
  })
}
