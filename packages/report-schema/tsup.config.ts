import { library } from '../../tsup.base.ts'

export default { ...library, entry: ['src/index.ts', 'src/cordis.ts', 'src/internal.ts'], external: ['cordis'] }
