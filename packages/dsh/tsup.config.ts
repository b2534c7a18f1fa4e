import { cpSync } from 'node:fs'
import { fromSource, library, standalone } from '../../tsup.base.ts'

const main = { ...library, esbuildOptions: fromSource, clean: false, splitting: false, entry: ['src/internal.ts'] }

/** DSH loads each of these by its path, with nothing installed beside it. */
const plugins = {
  ...standalone,
  outDir: 'dist/assets',
  outExtension: () => ({ js: '.mjs' }),
  entry: ['src/plugins/*.ts'],
  onSuccess: async () => cpSync('pinned', 'dist/assets', { recursive: true }),
}

export default [main, plugins]
