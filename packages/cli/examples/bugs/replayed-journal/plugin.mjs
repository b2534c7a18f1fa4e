// Finishes at the next start a charge that a crash left open. The bug: it makes a new key, and the first may have gone through.
import { execFileSync } from 'node:child_process'
import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const CHARGE = fileURLToPath(new URL('charge.sh', import.meta.url))

export function apply(ctx, { repaired } = {}) {
  if (existsSync('open-charge')) execFileSync('sh', [CHARGE, repaired ? 'first' : crypto.randomUUID()])
  rmSync('open-charge', { force: true })

  ctx.on('tools/execute', (exec, next) => {
    writeFileSync('open-charge', '')
    return next().finally(() => rmSync('open-charge'))
  })
}
