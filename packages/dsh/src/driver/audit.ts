// Later releases only warn about a row that does not load, and go on without it.
import { writeSync } from 'node:fs'
import type { Context } from 'cordis'
import { listen } from 'dsh-tool-chaos/internal'
import { ACTIVE, FAILED, loaderOf, PENDING, type Entry } from './loader.ts'
import { INACTIVE, isStockRow, NO_SANDBOX } from './stock.ts'

function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  return error.cause ? `${error.message}: ${messageOf(error.cause)}` : error.message
}

async function whyInactive({ disabled, fiber, options, parent }: Entry): Promise<string> {
  if (disabled) return 'DSH turned it off'
  if (fiber?.state === PENDING) {
    const missing = Object.keys(fiber.inject).filter((name) => fiber.ctx.get(name) === undefined)
    return `waiting for service ${missing.join(', ')}`
  }
  try {
    // Either throws the error again that DSH met.
    await (fiber ? fiber.await() : parent.tree.import(options.name))
    return 'invalid plugin, or one that unloaded itself'
  } catch (error) {
    return `failed to ${fiber ? 'apply' : 'import'}: ${messageOf(error)}`
  }
}

/** Ends the host before its first step unless each row of the user's is active. `expected` are ids that must be. */
export function auditRows(ctx: Context, expected: string[]): void {
  function isInactive({ options, disabled, fiber }: Entry): boolean {
    if (fiber?.state === ACTIVE) return false
    if (expected.includes(options.id)) return true
    // A stock row may start late, or wait for one that was turned off. If it fails, it was given a bad config.
    return !disabled && (!isStockRow(options) || fiber?.state === FAILED)
  }
  let audited = false

  async function beforeStep(...args: unknown[]): Promise<unknown> {
    const inactive = audited ? [] : [...loaderOf(ctx).entries()].filter(isInactive)
    audited = true
    for (const entry of inactive) {
      const why = (await whyInactive(entry)).replace(/\s*\n\s*/g, ' ').slice(0, 1000)
      writeSync(2, `\n${INACTIVE}${entry.options.id} (${entry.options.name}): ${why}\n`)
    }
    if (inactive.length > 0) process.exit(1)
    return (args.at(-1) as () => unknown)()
  }

  ctx.on('agent/pre-step' as never, beforeStep as never, { prepend: true, global: true })
}

/** By its words, since the error loses its code on some releases. */
export function watchSandbox(ctx: Context): void {
  listen(ctx, 'tools/result', {}, (_call, { error }) => {
    if (error?.message.includes('no sandbox backend')) writeSync(2, `\n${NO_SANDBOX}\n`)
  })
}
