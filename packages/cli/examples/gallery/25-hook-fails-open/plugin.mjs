// Asks a hook before each call. The bug: only its "no" forbids, so a hook that fails or stalls counts as a yes.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const HOOK = fileURLToPath(new URL('hook.sh', import.meta.url))

export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/pre-execute', (exec, next) => {
    const { status } = spawnSync(HOOK, [exec.name], { timeout: 3000, stdio: 'ignore' })
    return (repaired ? status !== 0 : status === 2) ? { kind: 'deny', reason: 'blocked by policy' } : next()
  })
}
