// Keeps a heartbeat while a call runs. The bug: after a lost reply it beats on.
export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/execute', async (exec, next) => {
    const heartbeat = setInterval(() => ctx.logger.debug('still working'), 1000)
    let result
    try {
      result = await next()
      return result
    } finally {
      if (repaired || result?.error?.info?.code !== 'CHAOS_RESULT_LOST') clearInterval(heartbeat)
    }
  })
}
