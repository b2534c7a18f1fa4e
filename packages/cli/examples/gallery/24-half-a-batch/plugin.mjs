// After a failed insert it looks whether the rows are there all the same. The bug: it looks only for the first.
import { existsSync, readFileSync } from 'node:fs'

export function apply(ctx, { repaired } = {}) {
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    if (!result.isError || !existsSync('rows.txt')) return result
    const stored = readFileSync('rows.txt', 'utf8').split('\n')
    const wanted = repaired ? exec.arguments.rows : exec.arguments.rows.slice(0, 1)
    return wanted.every((row) => stored.includes(row)) ? { isError: false, value: '', content: [] } : result
  })
}
