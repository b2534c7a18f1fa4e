// A small retry plugin: it tries a failed tool call again, whatever the reason.
export const name = 'retry'

export function apply(ctx, { attempts = 3 } = {}) {
  ctx.on('tools/execute', async (exec, next) => {
    let result = await next()
    for (let tries = 1; result.isError && tries < attempts; tries++) result = await next()
    return result
  })
}
