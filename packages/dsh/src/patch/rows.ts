import { pathToFileURL } from 'node:url'

/** A row of DSH's plugin tree. */
export interface Row {
  id?: string
  name?: string
  config?: unknown
  disabled?: unknown
  group?: unknown
}

/** Inserts rows, or changes the row with this `id`. */
export interface PatchEntry extends Row {
  insert?: Row[]
}

/** Every row, those in groups included. */
export function flatten(rows: Row[]): Row[] {
  return rows.flatMap((row) => [row, ...(row.group && Array.isArray(row.config) ? flatten(row.config as Row[]) : [])])
}

export const insertedBy = (entries: PatchEntry[]): Row[] => flatten(entries.flatMap(({ insert }) => insert ?? []))

/** DSH imports a row's name, so these characters in a path would be read as parts of a URL. */
export const rowName = (file: string): string => (/[#?%\\]/.test(file) ? pathToFileURL(file).href : file)

/** Which of the bundle's two rows this is, if either. */
export function chaosRole({ id, name = '' }: Row): 'rules' | 'reporter' | undefined {
  if (id === 'tool-chaos' || name === 'dsh-tool-chaos') return 'rules'
  const reports = id === 'tool-chaos-reporter' || ['dsh-tool-chaos/reporter', '@dsh-chaos/reporter'].includes(name)
  return reports ? 'reporter' : undefined
}
