import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { exec, repo } from './support/cli.mjs'
import { bad, good, KNOWN, suiteOf } from './support/suites.mjs'

test('in vitest, a scenario fails exactly when it would set the exit code', async () => {
  const tags = ['ci']
  const entry = JSON.stringify(repo('packages/experiment/dist/vitest.js'))
  const cwd = suiteOf(
    {
      passes: good({ tags }),
      fails: bad({ tags }),
      known: bad({ tags, ...KNOWN }),
      mended: good({ tags, ...KNOWN }),
      skipped: bad({ tags, skip: 'later' }),
      untagged: bad(),
    },
    { 'chaos.test.mjs': `import { testScenarios } from ${entry}\ntestScenarios([], { tags: ['ci'] })` },
  )
  symlinkSync(repo('node_modules'), join(cwd, 'node_modules'))
  const vitest = [process.execPath, repo('node_modules/vitest/vitest.mjs'), 'run', '--no-cache', '--reporter=json']
  const [{ assertionResults }] = JSON.parse((await exec(vitest, { cwd })).stdout).testResults
  expect(assertionResults.map(({ title, status }) => `${title} ${status}`)).toEqual([
    'fails.chaos.yml failed',
    'known.chaos.yml passed',
    'mended.chaos.yml failed',
    'passes.chaos.yml passed',
    'skipped.chaos.yml skipped',
  ])
})
