import pMap from 'p-map'

/**
 * Does the work for each item, `concurrency` at a time. After an error it starts no more, and throws only when the
 * rest has ended, so that nothing is still running when its folders are removed.
 */
export async function mapSettled<T, Result>(
  items: T[],
  concurrency: number,
  work: (item: T) => Promise<Result>,
): Promise<Result[]> {
  const errors: unknown[] = []
  const guarded = async (item: T): Promise<Result | void> =>
    errors.length > 0 ? undefined : work(item).catch((error: unknown) => void errors.push(error))
  const results = await pMap(items, guarded, { concurrency })
  if (errors.length > 0) throw errors[0]
  return results as Result[]
}
