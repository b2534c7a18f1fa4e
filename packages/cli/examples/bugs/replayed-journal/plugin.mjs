// Finishes at the next start a charge that a crash left open. The bug: the charge may have gone through.
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'

export function apply(ctx, { repaired } = {}) {
  const booked = existsSync('ledger.txt') && readFileSync('ledger.txt', 'utf8') !== ''
  if (existsSync('open-charge') && !(repaired && booked)) appendFileSync('ledger.txt', 'order-7\n')
  rmSync('open-charge', { force: true })

  ctx.on('tools/execute', (exec, next) => {
    writeFileSync('open-charge', '')
    return next().finally(() => rmSync('open-charge'))
  })
}
