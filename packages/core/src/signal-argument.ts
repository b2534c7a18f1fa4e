import { isRecord } from './json.ts'

/** Where callers keep their signal in an argument: fetch and MCP SDK 1, the Vercel AI SDK, MCP SDK 2. */
const PLACES = [['signal'], ['abortSignal'], ['mcpReq', 'signal']]

type Holder = Record<string, unknown>

const at = (value: unknown, path: string[]): unknown => path.reduce((node, key) => (Object(node) as Holder)[key], value)

function placeIn(arg: unknown): string[] | undefined {
  return arg instanceof AbortSignal ? [] : PLACES.find((path) => at(arg, path) instanceof AbortSignal)
}

function replaced(holder: unknown, [key, ...rest]: string[], signal: AbortSignal): unknown {
  return key === undefined ? signal : { ...(holder as Holder), [key]: replaced((holder as Holder)[key], rest, signal) }
}

export function findSignal(args: unknown[]): AbortSignal | undefined {
  const holder = args.find(placeIn)
  return holder === undefined ? undefined : (at(holder, placeIn(holder)!) as AbortSignal)
}

/** A copy of the arguments with `signal` wherever the caller put its own. An instance of a class is left as it is. */
export function withSignal(args: unknown[], signal: AbortSignal): unknown[] {
  return args.map((arg) => {
    const path = arg instanceof AbortSignal || isRecord(arg) ? placeIn(arg) : undefined
    return path ? replaced(arg, path, signal) : arg
  })
}
