import { cpSync } from 'node:fs'
import { standalone } from '../../tsup.base.ts'

export default {
  ...standalone,
  dts: false,
  entry: ['src/bin.ts'],
  async onSuccess() {
    const copy = (from: string, to: string): void => cpSync(from, `dist/${to}`, { recursive: true })
    copy('../host/dist/assets', 'assets')
    copy('../../plugins/dsh-chaos/skills/dsh-chaos-test', 'skill')
    for (const part of ['package.json', 'cordis.patch.yml', 'LICENSE', 'dist'])
      copy(`../runtime/${part}`, `bundle/${part}`)
  },
}
