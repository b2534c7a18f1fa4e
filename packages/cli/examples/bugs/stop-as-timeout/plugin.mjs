// Tells the agent to check its work after a call was cut short. The bug: that wakes an agent that the user stopped.
export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/result', ({ agent }, { error }) => {
    if (!error?.info?.code.startsWith('ABORTED')) return
    const content = [{ type: 'text', text: 'That call was cut short. Check what it did.' }]
    const hint = { id: crypto.randomUUID(), role: 'user', content, source: { kind: 'hint' } }
    if (repaired) agent.inject(hint)
    else agent.followup(hint)
  })
}
