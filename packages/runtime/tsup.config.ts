import { forTypes, standalone } from '../../tsup.base.ts'

export default {
  ...standalone,
  entry: ['src/index.ts', 'src/engine.ts', 'src/reporter.ts', 'src/internal.ts'],
  noExternal: [/^(?!cordis$)/],
  external: ['cordis'],
  // It installs alone, so its declarations must hold its siblings' types too.
  dts: forTypes && {
    only: true,
    compilerOptions: {
      noCheck: true,
      baseUrl: '..',
      paths: {
        '@dsh-chaos/core': ['core/src/index.ts'],
        '@dsh-chaos/core/internal': ['core/src/internal.ts'],
        '@dsh-chaos/reporter': ['reporter/src/index.ts'],
      },
    },
  },
}
