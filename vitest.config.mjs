import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['packages/*/test/**/*.test.{ts,mjs}', 'test/**/*.test.mjs'],
    globalSetup: 'test/support/global-setup.mjs',
    setupFiles: 'test/support/setup.mjs',
    maxWorkers: Math.min(availableParallelism(), 4),
    // Only a guard against a stuck run: no test asserts on time.
    testTimeout: 600_000,
    hookTimeout: 900_000,
  },
})
