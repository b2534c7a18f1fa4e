// A plugin may give up on a delayed attempt without cancelling it. A real slow tool would still do its work, but the
// host lets no body start once its call has a result. So such an attempt is hurried, and lands just before that.
import type { Context } from 'cordis'
import { listen } from './services.ts'
import type { Exec, ToolResult } from './types.ts'

/** Runs a delayed attempt. The signal tells it to wait no longer. */
export type Delayed = (exec: Exec, attempt: (hurry: AbortSignal) => Promise<ToolResult>) => Promise<ToolResult>

/** Mounted with or without a `delay` rule: a warm host orders a trial's listeners by those of the baseline. */
export function landStragglers(ctx: Context): Delayed {
  const open = new Set<{ exec: Exec; hurry: AbortController; result: Promise<unknown> }>()
  let listening = false

  async function outermost(exec: Exec, next: () => Promise<ToolResult>): Promise<ToolResult> {
    try {
      return await next()
    } finally {
      for (const { hurry, result } of [...open].filter((straggler) => straggler.exec === exec)) {
        hurry.abort()
        await Promise.allSettled([result])
      }
    }
  }

  // Not before the first call: only then is it ahead of every plugin that DSH loads at boot.
  listen(ctx, 'tools/pre-execute', { prepend: true }, (_exec, next) => {
    if (!listening) listen(ctx, 'tools/execute', { prepend: true }, outermost)
    listening = true
    return next()
  })

  return (exec, attempt) => {
    const hurry = new AbortController()
    const straggler = { exec, hurry, result: attempt(hurry.signal) }
    open.add(straggler)
    return straggler.result.finally(() => open.delete(straggler))
  }
}
