// Nudges the agent on when a turn ends unfinished. The bug: it does so after the user's Stop too.
export function apply(ctx, { repaired } = {}) {
  let nudge = false
  ctx.on('session/event', (session, { type, data }) => {
    if (type !== 'turn/end') return
    const byUser = data.reason.reason?.kind === 'user'
    nudge = data.reason.kind === 'aborted' && !(repaired && byUser)
  })
  ctx.on('agent/status', ({ agent, status }) => {
    if (status !== 'idle' || !nudge) return
    nudge = false
    const content = [{ type: 'text', text: 'The task is not finished. Carry on.' }]
    agent.followup({ id: crypto.randomUUID(), role: 'user', content, source: { kind: 'nudge' } })
  })
}
