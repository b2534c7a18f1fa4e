// Listeners run in the order in which plugins activated, which a remount changes. Cordis offers no way to set
// it, so this file alone reads its table of listeners.
import type { Context } from 'cordis'
import type { ListenerOrder } from './config.ts'

interface Hook {
  ctx: { fiber: { entry?: { options: { id: string } } } }
}

const hooksOf = (ctx: Context): Record<string, Hook[]> =>
  (ctx.events as unknown as { _hooks: Record<string, Hook[]> })._hooks

const rowOf = (hook: Hook): string => hook.ctx.fiber.entry?.options.id ?? ''

export function listenerOrder(ctx: Context): ListenerOrder {
  const shared = Object.entries(hooksOf(ctx)).filter(([, hooks]) => hooks.length > 1)
  return Object.fromEntries(shared.map(([event, hooks]) => [event, hooks.map(rowOf)]))
}

export function restoreOrder(ctx: Context, order: ListenerOrder): void {
  const table = hooksOf(ctx)
  for (const [event, rows] of Object.entries(order)) {
    const hooks = table[event] ?? []
    const left = hooks.splice(0)
    for (const row of rows) {
      const at = left.findIndex((hook) => rowOf(hook) === row)
      if (at >= 0) hooks.push(...left.splice(at, 1))
    }
    hooks.push(...left)
  }
}

export const countListeners = (ctx: Context): number => Object.values(hooksOf(ctx)).flat().length
