import { fileURLToPath } from 'node:url'
import type { Options } from '@dsh-chaos/experiment/internal'

/** A file in this package, by its path from the package's root. */
export const shipped = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url))

/** The scenarios that we ship touch nothing but their workspace, so they go on where no sandbox can start. */
export const forOwnScenarios = (options: Options): Options => ({
  ...options,
  sandbox: options.sandbox && 'if-possible',
})
