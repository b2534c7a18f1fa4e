import { availableParallelism } from 'node:os'
import { defaultExclude, defineConfig } from 'vitest/config'

const SLOW = '**/*.slow.test.*'
/** A package's test that needs the build, or a program that `./dev test` installs. */
const BUILT = 'packages/*/test/**/*.built.test.*'

const tier = (name, include, exclude, more) => ({
  name,
  include,
  exclude: [...defaultExclude, ...exclude],
  setupFiles: 'test/support/setup.mjs',
  // Only a guard against a stuck run: no test asserts on time.
  testTimeout: 900_000,
  hookTimeout: 1_500_000,
  ...more,
})
/** A worker keeps its modules from file to file, since loading them takes as long as many tests do. */
const QUICK = { isolate: false }
const WITH_DSH = { globalSetup: 'test/support/install-dsh.mjs' }

const refuseBuild = {
  name: 'refuse-build',
  load(file) {
    if (/\/packages\/[^/]+\/dist\//.test(file)) throw new Error(`A unit test imports ${file}. Name it *.built.test.*.`)
  },
}

export default defineConfig({
  test: {
    globalSetup: 'test/support/global-setup.mjs',
    maxWorkers: Math.min(availableParallelism(), 4),
    projects: [
      {
        plugins: [refuseBuild],
        ssr: { resolve: { conditions: ['@dsh-chaos/source', 'node'] } },
        test: tier('unit', ['packages/*/test/**/*.test.{ts,mjs}'], [SLOW, BUILT], QUICK),
      },
      { test: tier('fast', [BUILT, 'test/**/*.test.mjs'], [SLOW], { ...WITH_DSH, ...QUICK }) },
      { test: tier('slow', [`packages/*/test/${SLOW}`, `test/${SLOW}`], [], WITH_DSH) },
    ],
  },
})
