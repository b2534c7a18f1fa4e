// Notes each call in an index. The bug: it saves that in place, so a full disk empties it.
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'

export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/result', (exec) => {
    const draft = repaired ? 'index.new' : 'index.txt'
    try {
      writeFileSync(draft, `${readFileSync('index.txt', 'utf8')}${exec.name}\n`)
      renameSync(draft, 'index.txt')
    } catch {
      rmSync('index.new', { force: true })
    }
  })
}
