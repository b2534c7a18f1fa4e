// Every Node that runs DSH has `registerHooks`. The oldest that runs dsh-chaos, whose types we use, does not.
import Module from 'node:module'

interface Context {
  parentURL?: string
  conditions: Iterable<string>
}

export interface Resolved {
  url: string
  shortCircuit?: boolean
}

type Hook = (name: string, context: Context, next: (name: string, context: Context) => Resolved) => Resolved

/** Sees each `import` and `require` in this process from now on. */
export function onResolve(resolve: Hook): void {
  const hooks = Module as unknown as { registerHooks(hooks: { resolve: Hook }): void }
  hooks.registerHooks({ resolve })
}
