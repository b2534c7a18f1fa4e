import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { findBrowser } from './browser.mjs'
import { root, tool } from './tools.mjs'

const CHECKS = {
  lint: ['oxlint', '--deny-warnings'],
  format: ['prettier', '--check', '--log-level=warn', '.'],
  types: ['tsc'],
  schemas: ['node', 'scripts/schemas.mjs'],
  layers: ['node', 'scripts/layers.mjs'],
}

/** Each check counts as one test. */
export function test(files) {
  const checks = Object.entries(files.length > 0 ? {} : CHECKS).map(([name, command]) => {
    const ok = tool(command, { aside: true })
    console.error(`dev: ${name} ${ok ? 'passed' : 'FAILED'}`)
    return ok
  })
  const results = join(root, '.turbo/vitest.json')
  rmSync(results, { force: true })
  const more = { CHROMIUM: findBrowser() ?? '', DSH_CHAOS_BUILDING: undefined }
  const ok = tool(['vitest', 'run', '--reporter=default', '--reporter=json', `--outputFile=${results}`, ...files], {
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
