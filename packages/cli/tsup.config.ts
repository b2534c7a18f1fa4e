import { execFileSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { resolve } from 'node:path'
import { copyAssets, standalone } from '../../tsup.base.ts'

async function copyShippedFiles(): Promise<void> {
  copyAssets()
  cpSync('../../plugins/dsh-chaos/skills/dsh-chaos-test', 'dist/skill', { recursive: true })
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
