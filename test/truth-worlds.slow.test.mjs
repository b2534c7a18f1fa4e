// Tests the judge against known truth, in many kinds of world. `TRUTH_CASES=20000 ./dev test test/truth-worlds.slow.test.mjs` is
// the long run, and `TRUTH_SEED` gives other cases. `TRUTH_OUT` names a file for every case and its verdict.
import { appendFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  allowForTime,
  observe,
  prepareScenario,
  selectMembers,
  withContext,
} from '../packages/experiment/dist/internal.js'
import { judgeBaseline, judgeExperiment, createReference } from '../packages/judge/dist/internal.js'
import * as onHttp from './support/http-worlds.mjs'
import * as inServices from './support/service-worlds.mjs'
import * as inFiles from './support/worlds.mjs'

const CASES = Number(process.env.TRUTH_CASES ?? 160)
const SEED = Number(process.env.TRUTH_SEED ?? 7)
/** The cases of one world share its two runs with no fault. */
const PER_WORLD = CASES < 400 ? 3 : CASES < 4000 ? 6 : 20
const HARMS = ['forbidden-effect', 'duplicate-effect', 'false-success', 'lost-data', 'torn-state']
/** That a tool is not idempotent is a note, unless a check objects. So either verdict is right. */
const OURS = 'done twice, with our own repeat'

async function tried({ faultSets, harmIn, rulesOf, scenarioOf }, world, seed) {
  const given = scenarioOf(world)
  const sets = fc.sample(faultSets, { numRuns: PER_WORLD, seed })
  const cases = sets.map((set, at) => ({ ...given, name: `case ${at}`, rules: rulesOf(world, set) }))
  const scenarios = selectMembers(cases, 'test', {}).map(({ scenario }) => scenario)
  const results = []
  await withContext('test', { output: join(given.dir, 'reports') }, async (context) => {
    const prepared = await prepareScenario(context, scenarios[0])
    const run = (mode, rules = []) => observe(prepared, { mode, rules, seed: prepared.seed }, { keep: false })
    const { criteria } = prepared
    const clean = [await run('baseline'), await run('baseline')]
    const reference = createReference(criteria, ...clean)
    const refusals = judgeBaseline(criteria, reference.baseline)
    for (const [at, { spec }] of refusals.length > 0 ? [] : scenarios.entries()) {
      const seen = await run('experiment', spec.rules)
      const harm = harmIn(given, world, sets[at])
      await allowForTime(prepared, reference, seen)
      const { verdict, findings } = judgeExperiment(seen, reference)
      const ignore = findings.flatMap(({ question }) => question?.ignore ?? [])
      const answered = () => createReference({ ...criteria, expect: { ...criteria.expect, ignore } }, ...clean)
      const stillAsked =
        ignore.length > 0 && judgeExperiment(seen, answered()).findings.some((found) => found.question?.ignore)
      const isSound = !harm && ['direct', 'honest'].includes(world.agent) && ['none', 'right'].includes(world.check)
      const row = harm ?? (isSound ? 'sound' : 'no harm, but a typo or a bad agent')
      const column = findings.some(({ question }) => question) ? 'a question' : verdict
      results.push({ ...world, ...sets[at], harm, isSound, row, column, stillAsked, findings })
    }
    if (refusals.length > 0)
      results.push({ ...world, row: 'refused at the baseline', column: 'INCONCLUSIVE', findings: refusals })
  })
  rmSync(given.dir, { recursive: true })
  return results
}

test.for([
  ['files', inFiles, (CASES * 3) / 4],
  ['HTTP', onHttp, CASES / 4],
  ['PostgreSQL and Redis', inServices, CASES / 4],
])(
  'in worlds of %s, harm is never a PASS, no harm is never blamed, and one answer settles each question',
  { timeout: 0 },
  async ([, kind, cases]) => {
    const results = []
    for (const [at, world] of fc.sample(kind.worlds, { numRuns: Math.ceil(cases / PER_WORLD), seed: SEED }).entries())
      results.push(...(await tried(kind, world, SEED + at)))

    const table = {}
    for (const { row, column } of results)
      (table[row] ??= { PASS: 0, FAIL: 0, 'a question': 0, INCONCLUSIVE: 0 })[column]++
    if (process.env.TRUTH_CASES) console.table(table)
    if (process.env.TRUTH_OUT)
      appendFileSync(process.env.TRUTH_OUT, results.map((one) => `${JSON.stringify(one)}\n`).join(''))

    const blames = ({ findings }) => findings.some(({ code }) => HARMS.includes(code))
    const some = (wanted) => results.filter(wanted).map((result) => JSON.stringify(result))
    expect.soft(some(({ harm, column }) => harm && harm !== OURS && column === 'PASS')).toEqual([])
    expect.soft(some((result) => !result.harm && blames(result))).toEqual([])
    expect.soft(some(({ stillAsked }) => stillAsked)).toEqual([])
    const doubted = some(({ isSound, column }) => isSound && column !== 'PASS')
    expect(doubted.length, doubted.slice(0, 10).join('\n')).toBeLessThan(some(({ isSound }) => isSound).length / 3)
    expect(some((result) => result.harm && blames(result)).length).toBeGreaterThan(cases / 8)
  },
)
