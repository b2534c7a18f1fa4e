// Asks the model again after a rate limit. The bug: it waits its own 100 ms, whatever the provider has asked for.
import { setTimeout as sleep } from 'node:timers/promises'

export function apply(ctx, { repaired } = {}) {
  async function retry({ failure }, next) {
    if (failure.code !== 'RATE_LIMIT') return next()
    await sleep((repaired && failure.providerRetryAfterMs) || 100)
    return { kind: 'retry' }
  }
  ctx.on('agent/request-error', retry, { prepend: true })
}
