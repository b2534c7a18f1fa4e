import type { Context } from 'cordis'
import type { HostEvents, Services } from './types.ts'

export function service<Name extends keyof Services>(ctx: Context, name: Name): Services[Name] | undefined {
  return ctx.get(name) as Services[Name] | undefined
}

/** Listens to an event of the host, whichever agent it concerns. */
export function listen<Name extends keyof HostEvents>(
  ctx: Context,
  name: Name,
  options: { prepend?: boolean },
  listener: HostEvents[Name],
): void {
  ctx.on(name as never, listener as never, { ...options, global: true })
}
