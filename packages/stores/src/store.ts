import type { Change } from '@dsh-chaos/report-schema/internal'

/** A place where a run keeps data. */
export interface Store {
  /** How it differs by now from what every run starts with. Each change has the records of both sides. */
  changes(): Promise<Change[]>
}

export async function readChanges(stores: Store[]): Promise<Change[]> {
  const all: Change[][] = []
  for (const store of stores) all.push(await store.changes())
  return all.flat()
}
