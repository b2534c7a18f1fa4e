import { delimiter } from 'node:path'
import find from 'which'

/** The program with this name on PATH, or at this path. */
export const which = (name: string): string | undefined => find.sync(name, { nothrow: true }) ?? undefined

export const pathWith = (...folders: string[]): string => [...folders, process.env.PATH].join(delimiter)
