import { cpSync } from 'node:fs'
import { library, standalone } from '../../tsup.base.ts'

const WASM = 'node-sqlite3-wasm.wasm'

export default [
  { ...library, clean: false, entry: ['src/internal.ts'] },
  {
    ...standalone,
    outDir: 'dist/assets',
    outExtension: () => ({ js: '.mjs' }),
    entry: ['src/sqlite/sqlite-worker.ts'],
    onSuccess: async () => cpSync(`node_modules/node-sqlite3-wasm/dist/${WASM}`, `dist/assets/${WASM}`),
  },
]
