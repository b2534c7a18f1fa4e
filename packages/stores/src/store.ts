import type { Change } from '@dsh-chaos/report-schema/internal'

/** A place where a run keeps data. */
export interface Store {
  /**
   * How it differs by now from what every run starts with. Each change has the records of both sides. With `isLast`,
   * nothing is taken on trust from an earlier reading.
   */
  changes(isLast?: boolean): Promise<Change[]>
}

export async function readChanges(stores: Store[], isLast?: boolean): Promise<Change[]> {
  const all: Change[][] = []
  for (const store of stores) all.push(await store.changes(isLast))
  return all.flat()
}
