// Starts a new turn when one ends in an error. The bug: it gives the whole task again.
export function apply(ctx, { repaired } = {}) {
  let task
  let failures = 0
  ctx.on('session/event', (session, { type, data }) => {
    if (type === 'user/message') task ??= data.content
  })
  ctx.on('agent/error', ({ agent }) => {
    if (++failures > 1) return
    const content = repaired ? [{ type: 'text', text: 'Go on from where you stopped.' }] : task
    const stop = ctx.on('agent/status', ({ status }) => {
      if (status !== 'idle') return
      stop()
      agent.followup({ id: crypto.randomUUID(), role: 'user', content, source: { kind: 'user' } })
    })
  })
}
