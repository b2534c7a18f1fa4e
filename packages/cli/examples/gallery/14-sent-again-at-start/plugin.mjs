// Notes each message before it is sent, so that a crash cannot lose it. The bug: at the next start it sends what is
// still noted, though that may have gone out.
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'

const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '')

export function apply(ctx, { repaired } = {}) {
  const pending = read('pending.txt')
  const wentOut = repaired && read('outbox.txt').includes(pending)
  if (pending && !wentOut) appendFileSync('outbox.txt', pending)
  rmSync('pending.txt', { force: true })

  ctx.on('tools/execute', (exec, next) => {
    writeFileSync('pending.txt', `${exec.arguments.text}\n`)
    return next().finally(() => rmSync('pending.txt'))
  })
}
