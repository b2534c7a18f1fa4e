/** One call of a wrapped function, under way. */
export interface Started {
  result: Promise<unknown>
  /** Set once the function has returned an async generator: what it yielded before its last item, if a fault read it. */
  earlier?: unknown[]
}

const tagOf = (value: unknown): string => Object.prototype.toString.call(value)
export const isGeneratorFunction = (fn: unknown): boolean => tagOf(fn) === '[object AsyncGeneratorFunction]'
export const isGenerator = (value: unknown): value is AsyncGenerator<unknown> =>
  tagOf(value) === '[object AsyncGenerator]'

/** A generator's last item is its result, as in the Vercel AI SDK. */
export async function lastOf(generator: AsyncGenerator<unknown>, earlier: unknown[]): Promise<unknown> {
  for await (const item of generator) earlier.push(item)
  return earlier.pop()
}

export async function* streamOf(start: () => Started): AsyncGenerator<unknown> {
  const started = start()
  const [settled] = await Promise.allSettled([started.result])
  yield* started.earlier ?? []
  if (settled.status === 'rejected') throw settled.reason
  if (isGenerator(settled.value)) return yield* settled.value
  yield settled.value
}
