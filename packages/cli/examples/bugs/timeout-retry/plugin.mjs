// Retries a timeout. The bug: it does so for a charge too.
export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    const timedOut = result.error?.info?.code === 'TOOL_TIMEOUT'
    return timedOut && !(repaired && exec.name === 'charge') ? next() : result
  })
}
