import { cpSync } from 'node:fs'
import { fromSource, library, standalone } from '../../tsup.base.ts'

export default [
  { ...library, esbuildOptions: fromSource, clean: false, splitting: false, entry: ['src/internal.ts'] },
  {
    // DSH loads each of these by its path, with nothing installed beside it.
    ...standalone,
    dts: false,
    outDir: 'dist/assets',
    outExtension: () => ({ js: '.mjs' }),
    entry: ['src/plugins/*.ts'],
    onSuccess: async () => cpSync('pinned', 'dist/assets', { recursive: true }),
  },
]
