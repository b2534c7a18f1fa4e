import { copyAssets, holdingPrivate } from '../../tsup.base.ts'

export default {
  ...holdingPrivate,
  entry: ['src/index.ts', 'src/vitest.ts', 'src/internal.ts'],
  onSuccess: async () => copyAssets(),
}
