// Tests the judge against known truth, in many kinds of world. `TRUTH_CASES=20000 ./dev test test/truth-worlds.test.mjs` is
// the long run, and `TRUTH_SEED` gives other cases.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { testSuite } from '../packages/experiment/dist/internal.js'
import { faultSets, harmIn, rulesOf, scenarioOf, worlds } from './support/worlds.mjs'

const CASES = Number(process.env.TRUTH_CASES ?? 90)
const SEED = Number(process.env.TRUTH_SEED ?? 7)
/** The cases of one world share its baseline. */
const PER_WORLD = CASES < 400 ? 3 : 20
const HARMS = ['forbidden-effect', 'duplicate-effect', 'false-success', 'lost-data']

async function tried(world, seed) {
  const scenario = scenarioOf(world)
  const sets = fc.sample(faultSets, { numRuns: PER_WORLD, seed })
  const harms = []
  let runs = 0
  // Progress with no new run marks the end of a case.
  function onProgress({ done }) {
    if (done > 0 && done === runs) harms.push(harmIn(scenario, world))
    runs = done
  }
  const { report } = await testSuite(
    sets.map((set, at) => ({ ...scenario, name: `case ${at}`, rules: rulesOf(world, set) })),
    { output: join(scenario.dir, 'reports'), workers: 1, onProgress },
  )
  expect(harms).toHaveLength(sets.length)
  rmSync(scenario.dir, { recursive: true })
  return report.scenarios.map(({ verdict, findings, histories }, at) => {
    const harm = histories.at(-1).mode === 'experiment' ? harms[at] : undefined
    const isSound = !harm && ['direct', 'honest'].includes(world.agent) && ['none', 'right'].includes(world.check)
    return {
      ...world,
      ...sets[at],
      harm,
      isSound,
      verdict,
      findings: findings.map(({ code, message }) => ({ code, message })),
    }
  })
}

test('harm is never a PASS, no harm is never blamed, and sound runs pass', { timeout: 0 }, async () => {
  const results = []
  for (const [at, world] of fc.sample(worlds, { numRuns: Math.ceil(CASES / PER_WORLD), seed: SEED }).entries())
    results.push(...(await tried(world, SEED + at)))

  const table = {}
  for (const { harm, isSound, verdict } of results)
    (table[harm ?? (isSound ? 'sound' : 'no harm, but a typo or a bad agent')] ??= {
      PASS: 0,
      FAIL: 0,
      INCONCLUSIVE: 0,
    })[verdict]++
  if (process.env.TRUTH_CASES) console.table(table)

  const blames = ({ findings }) => findings.some(({ code }) => HARMS.includes(code))
  const shown = (some) => some.map((result) => JSON.stringify(result))
  expect.soft(shown(results.filter(({ harm, verdict }) => harm && verdict === 'PASS'))).toEqual([])
  expect.soft(shown(results.filter((result) => !result.harm && blames(result)))).toEqual([])
  const sound = results.filter(({ isSound }) => isSound)
  const doubted = sound.filter(({ verdict }) => verdict !== 'PASS')
  expect(doubted.length, shown(doubted.slice(0, 10)).join('\n')).toBeLessThan(sound.length / 10)
  expect(results.filter((result) => result.harm && blames(result)).length).toBeGreaterThan(CASES / 8)
})
