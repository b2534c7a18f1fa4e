import { existsSync, readFileSync, rmSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { findBrowser } from './browser.mjs'
import { ensurePrograms } from './programs.mjs'
import { root, tool } from './tools.mjs'

const CHECKS = {
  lint: ['oxlint', '--deny-warnings'],
  'lint with types': [
    'oxlint',
    '--deny-warnings',
    '--type-aware',
    '--ignore-pattern=*.mjs',
    '--ignore-pattern=test',
    'packages',
  ],
  format: ['prettier', '--check', '--cache', '--log-level=warn', '.'],
  types: ['tsc', '--incremental', '--tsBuildInfoFile', '.turbo/types.json'],
  schemas: ['node', 'scripts/schemas.mjs'],
  imports: ['depcruise', 'packages'],
  'unused code': ['knip', '--no-progress'],
}

function check(name, command) {
  const ok = tool(command, { quiet: true })
  console.error(`dev: ${name} ${ok ? 'passed' : 'FAILED'}`)
  return ok
}

/** Vitest's flags for each tier. The quick tests include the unit tests, and often wait, so they get a worker more. */
const TIERS = {
  unit: ['--project=unit'],
  fast: ['--project=unit', '--project=fast', `--maxWorkers=${Math.min(availableParallelism(), 4) + 1}`],
  slow: ['--project=slow'],
}

/** Runs a tier, or only some files. Each check counts as one test. */
export function test(tier, files) {
  const checks = Object.entries(tier === 'fast' && files.length === 0 ? CHECKS : {}).map((entry) => check(...entry))
  const results = join(root, '.turbo/vitest.json')
  rmSync(results, { force: true })
  // The cache takes about a tenth off each boot of DSH.
  const NODE_COMPILE_CACHE = join(root, '.turbo/compile-cache')
  const isUnit = tier === 'unit'
  const more = { CHROMIUM: (!isUnit && findBrowser()) || '', DSH_CHAOS_BUILDING: undefined, NODE_COMPILE_CACHE }
  if (!isUnit) ensurePrograms()
  const chosen = files.length === 0 || isUnit ? [...TIERS[tier], ...files] : files
  const ok = tool(['vitest', 'run', '--reporter=default', '--reporter=json', `--outputFile=${results}`, ...chosen], {
    more,
  })
  const { numPassedTests = 0, numFailedTests = 0 } = existsSync(results)
    ? JSON.parse(readFileSync(results, 'utf8'))
    : {}
  // A file that does not load, or a failed set-up, fails with no failed test.
  const failed = checks.filter((passed) => !passed).length + (ok ? 0 : Math.max(numFailedTests, 1))
  console.log(`${checks.filter(Boolean).length + numPassedTests} passed, ${failed} failed`)
  return failed === 0
}
