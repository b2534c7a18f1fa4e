// Finishes a charge that a shutdown cuts off. The bug: it does not look whether that charge has been made.
import { appendFileSync, existsSync } from 'node:fs'

export function apply(ctx, { repaired } = {}) {
  let isCharging = false
  ctx.on('tools/execute', (exec, next) => {
    isCharging = true
    return next().finally(() => (isCharging = false))
  })

  function finish() {
    if (isCharging && !(repaired && existsSync('ledger.txt'))) appendFileSync('ledger.txt', 'order-7\n')
  }
  process.prependListener('SIGTERM', finish)
  ctx.effect(() => () => process.off('SIGTERM', finish))
}
