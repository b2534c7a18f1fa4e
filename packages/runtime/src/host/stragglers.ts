// A plugin may give up on a delayed attempt without cancelling it. A real slow tool would still do its work, but the
// host lets no body start once its call has a result. So such an attempt is hurried, and lands just before that.
import type { Context } from 'cordis'
import { listen } from './services.ts'
import type { Exec, ToolResult } from './types.ts'

/** Takes note of a delayed attempt. The signal tells it to wait no longer. */
type Hold = (exec: Exec, result: () => Promise<unknown>) => AbortSignal

/** Mounted with or without a `delay` rule: a warm host orders a trial's listeners by those of the baseline. */
export function landStragglers(ctx: Context): Hold {
  const open = new WeakMap<Exec, { hurry: AbortController; result(): Promise<unknown> }[]>()
  let listening = false

  async function outermost(exec: Exec, next: () => Promise<ToolResult>): Promise<ToolResult> {
    try {
      return await next()
    } finally {
      for (const { hurry, result } of open.get(exec) ?? []) {
        hurry.abort()
        await Promise.allSettled([result()])
      }
    }
  }

  // Not before the first call: only then is it ahead of every plugin that DSH loads at boot.
  listen(ctx, 'tools/pre-execute', { prepend: true }, (_exec, next) => {
    if (!listening) listen(ctx, 'tools/execute', { prepend: true }, outermost)
    listening = true
    return next()
  })

  return (exec, result) => {
    const hurry = new AbortController()
    open.set(exec, [...(open.get(exec) ?? []), { hurry, result }])
    return hurry.signal
  }
}
