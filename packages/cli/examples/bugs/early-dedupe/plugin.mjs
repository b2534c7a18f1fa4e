// Answers a repeated call from memory. The bug: it remembers a success before there is one.
import { success } from '../errors.mjs'

export function apply(ctx, { repaired } = {}) {
  const answers = new Map()
  ctx.on('tools/execute', async (exec, next) => {
    if (!answers.has(exec.name)) {
      answers.set(exec.name, success('Already done.'))
      const result = await next()
      if (repaired) answers.set(exec.name, result)
      return result
    }
    return answers.get(exec.name)
  })
}
