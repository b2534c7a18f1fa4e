// Makes a failed lookup harmless. The bug: it does the same for every tool.
import { success } from '../errors.mjs'

export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    return result.isError && (!repaired || exec.name === 'lookup') ? success('Nothing found.') : result
  })
}
