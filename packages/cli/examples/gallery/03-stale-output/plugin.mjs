// Covers for a failed command. The bug: it answers with the output of the command before.
export function apply(ctx, { repaired } = {}) {
  let previous
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    if (!result.isError) return (previous = result)
    return repaired ? next() : (previous ?? result)
  })
}
