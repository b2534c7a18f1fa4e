import { isRecord } from './json.ts'

/** `signal` is the name in fetch and the MCP SDK, `abortSignal` in the Vercel AI SDK. */
const KEYS = ['signal', 'abortSignal']

function keyOf(arg: unknown): string | undefined {
  return isRecord(arg) ? KEYS.find((key) => arg[key] instanceof AbortSignal) : undefined
}

export function findSignal(args: unknown[]): AbortSignal | undefined {
  for (const arg of args) {
    if (arg instanceof AbortSignal) return arg
    const key = keyOf(arg)
    if (key) return (arg as Record<string, AbortSignal>)[key]
  }
  return undefined
}

/** A copy of the arguments with `signal` wherever the caller put its own. */
export function withSignal(args: unknown[], signal: AbortSignal): unknown[] {
  return args.map((arg) => {
    if (arg instanceof AbortSignal) return signal
    const key = keyOf(arg)
    return key ? { ...(arg as object), [key]: signal } : arg
  })
}
