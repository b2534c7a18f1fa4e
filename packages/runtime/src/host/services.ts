import type { Context } from 'cordis'
import type { HostEvents, Services } from './types.ts'

export function service<Name extends keyof Services>(ctx: Context, name: Name): Services[Name] | undefined {
  return ctx.get(name) as Services[Name] | undefined
}

/** The host's own copy of one of its packages, or nothing if it has no such package. */
export async function hostPackage<Exports>(ctx: Context, name: string): Promise<Partial<Exports>> {
  try {
    return ((await service(ctx, 'loader')?.import(`@deepseek-ai/${name}`)) as Partial<Exports> | undefined) ?? {}
  } catch {
    return {}
  }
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
