import { availableParallelism } from 'node:os'
import { defaultExclude, defineConfig } from 'vitest/config'

const SLOW = '**/*.slow.test.*'
const tier = (name, include, exclude) => ({
  test: {
    name,
    include,
    exclude: [...defaultExclude, ...exclude],
    setupFiles: 'test/support/setup.mjs',
    // Only a guard against a stuck run: no test asserts on time.
    testTimeout: 900_000,
    hookTimeout: 1_500_000,
  },
})

export default defineConfig({
  test: {
    globalSetup: 'test/support/global-setup.mjs',
    maxWorkers: Math.min(availableParallelism(), 4),
    projects: [
      tier('fast', ['packages/*/test/**/*.test.{ts,mjs}', 'test/**/*.test.mjs'], [SLOW]),
      tier('slow', [`packages/*/test/${SLOW}`, `test/${SLOW}`], []),
    ],
  },
})
