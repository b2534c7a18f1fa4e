// Retries a call that timed out. The bug: a timeout does not mean that the message was not sent.
export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    const mayRepeat = !repaired || !exec.name.startsWith('send_')
    return result.error?.info?.code === 'TOOL_TIMEOUT' && mayRepeat ? next() : result
  })
}
