// The example in examples/services, on its real libraries.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { install, OFFLINE } from '../support/agents.mjs'
import { chaos, example, project, saidIn } from '../support/cli.mjs'
import { atEvery } from '../support/sample.mjs'

// At every eighth commit, it gets a whole search.
const args = atEvery(8, 5) ? [] : ['--actions', 'tcp:lose-result']

async function search(twin) {
  const cwd = project()
  cpSync(example('services/langgraph'), cwd, { recursive: true })
  const PYTHONPATH = join(await install('services-langgraph'), 'site-packages')
  const env = { PYTHONPATH, TESTS_PREFIX: JSON.stringify(OFFLINE) }
  const { json } = await chaos(['explore', `${twin}.chaos.yml`, '--json', ...args], { cwd, env })
  const findings = [...json.findings, ...json.results.flatMap((result) => result.findings)]
  return { ...json, codes: [...new Set(findings.map(({ code }) => code))], said: saidIn(findings) }
}

test('a search finds the second refund, with no rule and no check', async () => {
  const { codes, said } = await search('bug')
  expect(codes, said).toEqual(['duplicate-effect'])
})

test('and nothing in its correct twin, whose checkpoints raise no question', async () => {
  const { verdict, trials, said } = await search('correct')
  expect([verdict, trials > 0], said).toEqual(['PASS', true])
})
