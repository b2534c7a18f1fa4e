// After a failed charge it looks, and charges again if it finds none. The bug: the first may still be on its way, and the
// second has a key of its own.
export const inject = ['tools']

export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    if (exec.name !== 'charge' || exec.callId === 'again' || !result.isError || exec.signal.aborted) return result
    const { agent, signal } = exec
    const call = (name, args) => ctx.tools.execute({ name, callId: 'again', arguments: args, agent, signal })
    const found = await call('find_charge', {})
    if (found.isError) return result
    return found.value ? found : call('charge', repaired ? exec.arguments : { key: 'second' })
  })
}
