import type { Change } from '@dsh-chaos/report-schema/internal'

/** A place where a run keeps data. */
export interface Store {
  /**
   * How it differs by now from what every run starts with. Each change has the records of both sides. With `isLast`,
   * nothing is taken on trust from an earlier reading.
   */
  changes(isLast?: boolean): Promise<Change[]>
}

/** What a check sees of a store. */
export interface Lines {
  text: string
  /** The database's words, if a table of the query is not there. */
  missingTable?: string
  /** More lines, of records that may or may not be there. */
  unsure?: string
}

/** The data of a server of ours. Its one change has the service's name, and all that it holds. */
export interface ServiceStore extends Store {
  name: string
  /** A line for each record, or for each row of the query. */
  lines(sql: string | undefined, signal: AbortSignal): Promise<Lines>
}

/** Each text as one line, whatever it holds. */
export const asLines = (texts: string[]): string => texts.map((text) => `${text.replaceAll('\n', '\\n')}\n`).join('')

export async function readChanges(stores: Store[], isLast?: boolean): Promise<Change[]> {
  const all: Change[][] = []
  for (const store of stores) all.push(await store.changes(isLast))
  return all.flat()
}
