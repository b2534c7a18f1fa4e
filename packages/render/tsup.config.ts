import { holdingPrivate } from '../../tsup.base.ts'

// It runs in a browser too, so it gets no `require`.
export default { ...holdingPrivate, banner: {}, entry: ['src/index.ts', 'src/internal.ts'] }
