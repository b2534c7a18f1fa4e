import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { findBrowser } from './browser.mjs'
import { CHECKS } from './checks.mjs'
import { ensurePrograms } from './programs.mjs'
import { root, tool } from './tools.mjs'

/** Settles with how many failed. */
async function runChecks() {
  const [failed] = await once(spawn(process.execPath, [join(root, 'scripts/checks.mjs')], { stdio: 'inherit' }), 'exit')
  return failed ?? Object.keys(CHECKS).length
}

/** Vitest's flags for each tier. The quick tests include the unit tests, and often wait, so they get a worker more. */
const TIERS = {
  unit: ['--project=unit'],
  fast: ['--project=unit', '--project=fast', `--maxWorkers=${Math.min(availableParallelism(), 4) + 1}`],
  slow: ['--project=slow'],
}

/** Runs a tier, or only some files. Each check counts as one test. */
export async function test(tier, files) {
  const checks = tier === 'fast' && files.length === 0 ? Object.keys(CHECKS).length : 0
  const checking = checks > 0 ? runChecks() : 0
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
  const failedChecks = await checking
  // A file that does not load, or a failed set-up, fails with no failed test.
  const failed = failedChecks + (ok ? 0 : Math.max(numFailedTests, 1))
  console.log(`${checks - failedChecks + numPassedTests} passed, ${failed} failed`)
  return failed === 0
}
