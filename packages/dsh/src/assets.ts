import { fileURLToPath } from 'node:url'

/** A file that ships beside this code. The path holds from `src/`, from `dist/`, and from the CLI's bundle. */
export const asset = (name: string): string => fileURLToPath(new URL(`../dist/assets/${name}`, import.meta.url))
