import { cpSync } from 'node:fs'
import { library, standalone } from '../../tsup.base.ts'

/** The bundle's own build holds a copy of its libraries, which we would then ship and load twice. */
function esbuildOptions(options: { alias?: Record<string, string> }): void {
  options.alias = {
    'dsh-tool-chaos': '../runtime/src/index.ts',
    'dsh-tool-chaos/reporter': '../runtime/src/reporter.ts',
    'dsh-tool-chaos/internal': '../runtime/src/internal.ts',
  }
}

export default [
  { ...library, esbuildOptions, clean: false, splitting: false, entry: ['src/internal.ts'] },
  {
    // DSH loads each of these by its path, with nothing installed beside it.
    ...standalone,
    esbuildOptions,
    dts: false,
    outDir: 'dist/assets',
    outExtension: () => ({ js: '.mjs' }),
    entry: ['src/plugins/*.ts'],
    onSuccess: async () => cpSync('pinned', 'dist/assets', { recursive: true }),
  },
]
