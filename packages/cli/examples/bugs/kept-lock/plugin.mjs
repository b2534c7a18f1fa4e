// Lets one call run at a time. The bug: a failed call keeps the lock.
export function apply(ctx, { repaired } = {}) {
  let lock = Promise.resolve()
  ctx.on('tools/execute', async (exec, next) => {
    const earlier = lock
    let release
    lock = new Promise((resolve) => (release = resolve))
    await earlier
    const result = await next()
    if (repaired || !result.isError) release()
    return result
  })
}
