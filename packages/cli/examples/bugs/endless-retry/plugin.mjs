// Retries a lookup until it works. The bug: it keeps testing the first result.
export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/execute', async (exec, next) => {
    const first = await next()
    let latest = first
    while (exec.name === 'lookup' && (repaired ? latest : first).isError && !exec.signal.aborted) latest = await next()
    return latest
  })
}
