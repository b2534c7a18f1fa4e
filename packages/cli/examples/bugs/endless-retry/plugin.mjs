// Retries a lookup until it works. The bug: it keeps testing the first result, and has no limit.
export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/execute', async (exec, next) => {
    const first = await next()
    let [latest, tries] = [first, 1]
    const isWorthRetrying = () => (repaired ? latest.isError && tries++ < 3 : first.isError)
    while (exec.name === 'lookup' && isWorthRetrying() && !exec.signal.aborted) latest = await next()
    return latest
  })
}
