// Fetches a list again if it came back incomplete. The bug: it notices only a list that is empty.
export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    if (exec.name !== 'list_amounts' || result.isError) return result
    const whole = repaired ? result.value.endsWith('END\n') : result.value !== ''
    return whole ? result : next()
  })
}
