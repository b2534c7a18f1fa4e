import { holdingPrivate } from '../../tsup.base.ts'

export default { ...holdingPrivate, entry: ['src/index.ts'], external: ['cordis'] }
