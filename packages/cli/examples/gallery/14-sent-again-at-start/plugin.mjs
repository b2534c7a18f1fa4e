// Notes each message before it is sent, so that a crash cannot lose it. The bug: at the next start it sends what is
// still noted under a new key, though that may have gone out.
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const SEND = fileURLToPath(new URL('send.sh', import.meta.url))

export function apply(ctx, { repaired } = {}) {
  if (existsSync('pending.json')) {
    const { key, text } = JSON.parse(readFileSync('pending.json', 'utf8'))
    execFileSync('sh', [SEND, repaired ? key : crypto.randomUUID(), text])
    rmSync('pending.json')
  }

  ctx.on('tools/execute', (exec, next) => {
    writeFileSync('pending.json', JSON.stringify(exec.arguments))
    return next().finally(() => rmSync('pending.json'))
  })
}
