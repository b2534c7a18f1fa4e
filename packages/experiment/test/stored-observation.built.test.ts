import { judgeExperiment, createReference } from '@dsh-chaos/judge/internal'
import { expect, test } from 'vitest'
import { project, read, shop } from '../../../test/support/cli.mjs'
import { readScenarios } from '../src/backends.ts'
import { withContext } from '../src/context.ts'
import { observe } from '../src/trial/observe.ts'
import { prepareScenario } from '../src/trial/prepare.ts'

test('a run is judged again from a file, after its workspace is gone', async () => {
  const [scenario] = readScenarios(
    shop({ rules: [{ id: 'lost', tool: 'charge', action: 'lose-result' }], expect: { once: 'charge' } }),
  )
  const folder = await withContext('test', { output: project() }, async (context) => {
    const prepared = await prepareScenario(context, scenario)
    const baseline = await observe(prepared, { mode: 'baseline', rules: [], seed: 's' })
    const run = await observe(prepared, { mode: 'experiment', rules: scenario.spec.rules, seed: 's' })
    return project({ 'stored.json': JSON.stringify({ criteria: prepared.criteria, baseline, run }) })
  })

  const { criteria, baseline, run } = JSON.parse(read(folder, 'stored.json'))
  const { verdict, findings } = judgeExperiment(run, createReference(criteria, baseline, baseline))
  expect([verdict, findings.map(({ code }) => code)]).toEqual(['FAIL', ['forbidden-effect', 'duplicate-effect']])
})
