// What we rely on of DSH's loader.
import type { Context } from 'cordis'

export const PENDING = 0
export const ACTIVE = 2
export const FAILED = 3

/** A row, as the loader holds it. */
export interface Entry {
  options: { id: string; name: string; group?: unknown }
  disabled: boolean
  fiber?: { state: number; inject: object; ctx: Context; await(): Promise<unknown> }
  /** The list that holds it. */
  parent: {
    tree: { import(name: string): Promise<unknown> }
    /** Neither writes to the profile. `create` gives the new row's path of ids. */
    create(row: object): Promise<string>
    remove(id: string, leavesList: true): unknown
  }
  /** Set on a row that holds others from a file. */
  subtree?: unknown
  update(change: { disabled?: boolean | null; config?: unknown }): Promise<void>
}

interface Loader {
  entries(): Iterable<Entry>
  resolve(path: string): Entry
  await(): Promise<void>
  /** Node's own loader of ES modules. */
  internal?: { loadCache: Map<string, unknown> }
}

export const loaderOf = (ctx: Context): Loader => ctx.get('loader') as Loader
