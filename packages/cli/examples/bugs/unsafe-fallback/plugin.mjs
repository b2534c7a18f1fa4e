// Falls back to a second provider. The bug: the fallback is retried after any error.
import { neverStarted } from '../errors.mjs'

export const inject = ['tools']

export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    if (exec.name !== 'charge' || !neverStarted(result)) return result
    const { agent, signal } = exec
    const backup = () => ctx.tools.execute({ name: 'charge_backup', callId: 'backup', arguments: {}, agent, signal })
    const second = await backup()
    return (repaired ? neverStarted(second) : second.isError) ? backup() : second
  })
}
