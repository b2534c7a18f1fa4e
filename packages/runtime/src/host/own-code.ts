import type { Exec, Tool } from './types.ts'

/** Makes a call with other code in its tool's place. A call's arguments are frozen, and only so can the tool get others. */
export async function withOwnCode<T>(
  exec: Exec,
  tool: Tool,
  code: (real: Tool['execute']) => Tool['execute'],
  call: () => Promise<T>,
): Promise<T> {
  const real = tool.execute
  const bound = real.bind(tool)
  tool.execute = (args, own) => (own === exec ? code(bound) : bound)(args, own)
  try {
    return await call()
  } finally {
    tool.execute = real
  }
}
