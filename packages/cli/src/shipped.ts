import { fileURLToPath } from 'node:url'

/** A file in this package, by its path from the package's root. */
export const shipped = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url))
