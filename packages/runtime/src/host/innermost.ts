// A waterfall hands out each listener once, so an ordinary listener misses the second try of a retry plugin
// ahead of it, and hides the first from one behind it. Only the innermost `next` sees every attempt. Cordis shows it
// to `internal/dispatch` listeners, which is not a promised interface: this file alone relies on that.
import type { Context } from 'cordis'
import { listen } from './services.ts'
import type { HostEvents } from './types.ts'

/** Deeper wrappers sit closer to the real work, whatever order their plugins loaded in. */
export const DEPTH = { faults: 0, script: 1, meter: 2 }

const LAYER = Symbol.for('dsh-chaos.layer')

type Next = (() => unknown) & { [LAYER]?: { depth: number; inner: Next } }
type Waterfall = 'tools/execute' | 'llm/stream' | 'tool-chaos/probe'

function insert(next: Next, depth: number, wrap: (inner: Next) => unknown): Next {
  const outer = next[LAYER]
  if (outer && outer.depth < depth) {
    outer.inner = insert(outer.inner, depth, wrap)
    return next
  }
  const layer = { depth, inner: next }
  return Object.assign(() => wrap(layer.inner), { [LAYER]: layer })
}

export function aroundInnermost<Name extends Waterfall>(
  ctx: Context,
  name: Name,
  depth: number,
  wrapper: HostEvents[Name],
): void {
  const wrap = wrapper as (subject: unknown, next: Next) => unknown
  listen(ctx, 'internal/dispatch', {}, (mode, dispatched, args) => {
    if (mode !== 'waterfall' || dispatched !== name) return
    args[args.length - 1] = insert(args.at(-1) as Next, depth, (inner) => wrap(args[0], inner))
  })
}

/** Returns a test of whether this host lets `aroundInnermost` take hold. */
export function innermostProbe(ctx: Context): () => boolean {
  aroundInnermost(ctx, 'tool-chaos/probe', DEPTH.faults, () => true)
  const events = ctx as unknown as {
    waterfall(self: object, name: string, subject: null, next: () => boolean): boolean
  }
  return () => events.waterfall(ctx, 'tool-chaos/probe', null, () => false)
}
