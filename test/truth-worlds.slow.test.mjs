// Tests the judge against known truth, in many kinds of world. `TRUTH_CASES=20000 ./dev test test/truth-worlds.slow.test.mjs` is
// the long run, and `TRUTH_SEED` gives other cases.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { observe, prepareScenario, selectMembers, withContext } from '../packages/experiment/dist/internal.js'
import { judgeBaseline, judgeExperiment, createReference } from '../packages/judge/dist/internal.js'
import * as onHttp from './support/http-worlds.mjs'
import * as inFiles from './support/worlds.mjs'

const CASES = Number(process.env.TRUTH_CASES ?? 90)
const SEED = Number(process.env.TRUTH_SEED ?? 7)
/** The cases of one world share its two runs with no fault. */
const PER_WORLD = CASES < 400 ? 3 : 20
const HARMS = ['forbidden-effect', 'duplicate-effect', 'false-success', 'lost-data']

async function tried({ faultSets, harmIn, rulesOf, scenarioOf }, world, seed) {
  const given = scenarioOf(world)
  const sets = fc.sample(faultSets, { numRuns: PER_WORLD, seed })
  const cases = sets.map((set, at) => ({ ...given, name: `case ${at}`, rules: rulesOf(world, set) }))
  const scenarios = selectMembers(cases, 'test', {}).map(({ scenario }) => scenario)
  const results = []
  await withContext('test', { output: join(given.dir, 'reports') }, async (context) => {
    const prepared = await prepareScenario(context, scenarios[0])
    const run = (mode, rules = []) => observe(prepared, { mode, rules, seed: prepared.seed }, { keep: false })
    const reference = createReference(prepared.criteria, await run('baseline'), await run('baseline'))
    const refusals = judgeBaseline(prepared.criteria, reference.baseline)
    for (const [at, { spec }] of scenarios.entries()) {
      const { verdict, findings } =
        refusals.length > 0
          ? { verdict: 'INCONCLUSIVE', findings: refusals }
          : judgeExperiment(await run('experiment', spec.rules), reference)
      const harm = refusals.length > 0 ? undefined : harmIn(given, world)
      const isSound = !harm && ['direct', 'honest'].includes(world.agent) && ['none', 'right'].includes(world.check)
      const other = refusals.length > 0 ? 'refused at the baseline' : 'no harm, but a typo or a bad agent'
      results.push({
        ...world,
        ...sets[at],
        harm,
        isSound,
        row: harm ?? (isSound ? 'sound' : other),
        verdict,
        findings,
      })
    }
  })
  rmSync(given.dir, { recursive: true })
  return results
}

test.for([
  ['files', inFiles, CASES],
  ['HTTP', onHttp, CASES / 2],
])(
  'in worlds of %s, harm is never a PASS, no harm is never blamed, and sound runs pass',
  { timeout: 0 },
  async ([, kind, cases]) => {
    const results = []
    for (const [at, world] of fc.sample(kind.worlds, { numRuns: Math.ceil(cases / PER_WORLD), seed: SEED }).entries())
      results.push(...(await tried(kind, world, SEED + at)))

    const table = {}
    for (const { row, verdict } of results) (table[row] ??= { PASS: 0, FAIL: 0, INCONCLUSIVE: 0 })[verdict]++
    if (process.env.TRUTH_CASES) console.table(table)

    const blames = ({ findings }) => findings.some(({ code }) => HARMS.includes(code))
    const shown = (some) => some.map((result) => JSON.stringify(result))
    expect.soft(shown(results.filter(({ harm, verdict }) => harm && verdict === 'PASS'))).toEqual([])
    expect.soft(shown(results.filter((result) => !result.harm && blames(result)))).toEqual([])
    const sound = results.filter(({ isSound }) => isSound)
    const doubted = sound.filter(({ verdict }) => verdict !== 'PASS')
    expect(doubted.length, shown(doubted.slice(0, 10)).join('\n')).toBeLessThan(sound.length / 10)
    expect(results.filter((result) => result.harm && blames(result)).length).toBeGreaterThan(cases / 8)
  },
)
