import { execFileSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { resolve } from 'node:path'
import { standalone } from '../../tsup.base.ts'

async function copyShippedFiles(): Promise<void> {
  const copy = (from: string, to: string): void => cpSync(from, `dist/${to}`, { recursive: true })
  copy('../dsh/dist/assets', 'assets')
  copy('../sandbox/node_modules/node-sqlite3-wasm/dist/node-sqlite3-wasm.wasm', 'node-sqlite3-wasm.wasm')
  copy('../../plugins/dsh-chaos/skills/dsh-chaos-test', 'skill')
  execFileSync('pnpm', ['pack', '--out', resolve('dist/bundle.tgz')], { cwd: '../runtime' })
}

export default [
  { ...standalone, dts: false, entry: ['src/bin.ts'], onSuccess: copyShippedFiles },
  {
    ...standalone,
    dts: false,
    minify: true,
    entry: ['examples/gallery/shop/server.mjs'],
    outDir: 'examples/gallery/shop/dist',
    outExtension: () => ({ js: '.mjs' }),
  },
]
