// Notes each call in a file that all sessions share. The bug: it reads that file once, and then saves its own copy.
import { appendFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'

export function apply(ctx, { repaired } = {}) {
  let calls = existsSync('calls.txt') ? readFileSync('calls.txt', 'utf8') : ''
  ctx.on('tools/result', ({ name }, { isError }) => {
    if (isError) return
    try {
      if (repaired) return appendFileSync('calls.txt', `${name}\n`)
      writeFileSync('calls.new', (calls += `${name}\n`))
      renameSync('calls.new', 'calls.txt')
    } catch {
      rmSync('calls.new', { force: true })
    }
  })
}
