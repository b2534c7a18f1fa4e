import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { merge } from '../src/merge/merge.ts'
import { suiteStanding } from '@dsh-chaos/judge/internal'
import { project } from '../../../test/support/cli.mjs'
import * as made from '../../../test/support/reports.mjs'

const shardOf = (index, total, plan = 'one') => ({ index, total, plan })
const dealt = (items, index, total) => items.filter((_, at) => at % total === index - 1)
const numbers = (total) => Array.from({ length: total }, (_, at) => at + 1)
const fileOf = ({ kind, shard }) => `s${shard.index}/${kind}-20260101T000000-abcdef01.json`

function merged(reports, { files, against } = {}) {
  const folder = project({
    ...Object.fromEntries(reports.map((report) => [fileOf(report).replace('-suite', ''), JSON.stringify(report)])),
    ...files,
    ...(against && { 'main.json': JSON.stringify(against) }),
  })
  return merge([folder], { output: join(folder, 'out'), against: against && join(folder, 'main.json') }).report
}

const testShards = (scenarios, total) =>
  numbers(total).map((index) => made.suite(dealt(scenarios, index, total), { shard: shardOf(index, total) }))

/** What each shard of this search would have reported. */
function searchShards(whole, total) {
  return numbers(total).map((index) => {
    const results = dealt(whole.results, index, total)
    const own = results.find(({ status }) => status === 'failed')
    const cell = (one) => (one.trial === undefined || one.trial % total === index - 1 ? one : { status: 'not-tried' })
    return {
      ...whole,
      verdict: own ? 'FAIL' : 'PASS',
      results,
      trials: results.length,
      failures: own ? [{ ...whole.failures[0], trial: own.index, similar: 0 }] : [],
      coverage: {
        ...whole.coverage,
        calls: whole.coverage.calls.map((row) => ({ ...row, cells: row.cells.map(cell) })),
      },
      shard: shardOf(index, total),
    }
  })
}

describe('the shards of a test', () => {
  test('join into the unsharded suite, however many there are', () => {
    const result = fc.constantFrom('PASS', 'FAIL hang', 'INCONCLUSIVE no-target', 'skip')
    fc.assert(
      fc.property(fc.array(result, { maxLength: 7 }), fc.integer({ min: 1, max: 5 }), (results, total) => {
        const scenarios = ['PASS', ...results].map((one, at) =>
          one === 'skip' ? made.skipped(`s${at}`, 'later') : made.scenario(`s${at}`, one),
        )
        const report = merged(testShards(scenarios, total))
        expect([report.verdict, report.scenarios, report.shard]).toEqual([
          made.suite(scenarios).verdict,
          scenarios,
          undefined,
        ])
      }),
      { numRuns: 25, seed: 13 },
    )
  })

  const [first, second] = testShards([made.scenario('a', 'PASS'), made.scenario('b', 'PASS')], 2)

  test.each([
    ['one is missing', [first], 'shard 2/2 is missing'],
    ['their plans differ', [first, { ...second, shard: shardOf(2, 2, 'another') }], 'the same plan'],
  ])('are INCONCLUSIVE if %s, even against a report that passed', (_name, shards, words) => {
    const report = merged(shards, { against: made.suite([made.scenario('a', 'PASS')]) })
    expect([report.verdict, suiteStanding(report), report.findings[0].message]).toEqual([
      'INCONCLUSIVE',
      'INCONCLUSIVE',
      expect.stringContaining(words),
    ])
  })

  test("pass over another program's files, but not over a damaged report", () => {
    const files = {
      's1/test-results.json': '{"suites": []}',
      's1/test-log.json': 'no JSON',
      'test-v.json': '{"schemaVersion": 7}',
    }
    expect(merged([first, second], { files }).verdict).toBe('PASS')
    expect(() => merged([first], { files: { [fileOf(second)]: '{"schemaVersion": 1, "ki' } })).toThrow(
      'damaged or cut short',
    )
  })

  test('are refused beside those of another job', () => {
    expect(() => merged([first, searchShards(made.search(), 2)[1]])).toThrow('another job')
  })
})

describe('the shards of a search', () => {
  test.each([1, 2, 3, 7])('join into the unsharded search, from %i', (total) => {
    const { verdict, results, attempts, coverage, failures, complete } = made.search()
    expect(merged(searchShards(made.search(), total))).toMatchObject({
      verdict,
      results,
      attempts,
      coverage,
      failures,
      complete,
    })
  })

  test('lose their warm passes if one of them found warm hosts unreliable', () => {
    const [warm, other] = searchShards(made.cleanSearch(), 2)
    const cold = { ...other, hosts: 'cold', results: other.results.map((result) => ({ ...result, judged: 'cold' })) }
    expect(merged([warm, cold]).verdict).toBe('PASS')
    const report = merged([warm, { ...cold, warmUnreliable: 'A trial went another way.' }])
    expect([
      report.verdict,
      report.results.map(({ status }) => status),
      report.coverage.calls[0].cells[0].status,
    ]).toEqual(['INCONCLUSIVE', ['inconclusive', 'recovered', 'inconclusive', 'failed-safely'], 'inconclusive'])
    expect(report.findings).toEqual([
      { code: 'evidence-incomplete', message: expect.stringMatching(/^2 trials.*shard 2\/2.*--cold/) },
    ])
  })

  test('leave it to the merge to say that a known failure has gone', () => {
    const knownFailure = { code: 'forbidden-effect', reason: 'later' }
    const shards = searchShards(made.cleanSearch({ knownFailure }), 2)
    expect([...shards, merged(shards)].map(suiteStanding)).toEqual(['PASS', 'PASS', 'FAIL'])
    const failing = searchShards(made.search({ knownFailure }), 3)
    expect([merged(failing).known, suiteStanding(merged(failing))]).toEqual([true, 'PASS'])
    expect(suiteStanding(merged(failing.slice(1)))).toBe('INCONCLUSIVE')
  })

  test('join search by search in a suite', () => {
    const [bad, good] = [made.search(), made.cleanSearch({ name: 'good', file: 'good.chaos.yml' })].map((one) =>
      searchShards(one, 2),
    )
    const report = merged(
      numbers(2).map((index) => made.searches([bad[index - 1], good[index - 1]], { shard: shardOf(index, 2) })),
    )
    expect(report).toMatchObject({
      kind: 'explore-suite',
      verdict: 'FAIL',
      searches: [
        { verdict: 'FAIL', trials: 6 },
        { verdict: 'PASS', trials: 4, complete: true },
      ],
    })
  })
})

describe('against an earlier report', () => {
  const changeOf = (before, now, more) => {
    const earlier = before === 'skip' ? made.skipped('a', 'later') : made.scenario('a', before, more)
    const report = merged(testShards([made.scenario('a', now)], 1), { against: made.suite([earlier]) })
    return `${report.scenarios[0].change} ${suiteStanding(report)}`
  }

  test.each([
    ['PASS', 'PASS', 'unchanged PASS'],
    ['FAIL hang', 'PASS', 'fixed PASS'],
    ['FAIL hang', 'FAIL hang', 'unchanged PASS'],
    ['FAIL hang', 'FAIL crash', 'new FAIL'],
    ['FAIL hang', 'INCONCLUSIVE no-target', 'new INCONCLUSIVE'],
    ['INCONCLUSIVE no-target', 'INCONCLUSIVE no-target', 'unchanged PASS'],
    ['PASS', 'FAIL hang', 'new FAIL'],
    ['skip', 'PASS', 'new PASS'],
    ['skip', 'INCONCLUSIVE no-target', 'new INCONCLUSIVE'],
  ])('%s, then %s, is %s', (before, now, expected) => expect(changeOf(before, now)).toBe(expected))

  test("follows a file that has moved, but takes no other agent's or namesake's failure for its own", () => {
    const namesake = join(project({ 'a.chaos.yml': 'task: x' }), 'a.chaos.yml')
    const others = [{ file: 'gone/a.chaos.yml' }, { agent: { name: 'pi' } }, { file: namesake }]
    expect(others.map((more) => changeOf('FAIL hang', 'FAIL hang', more))).toEqual([
      'unchanged PASS',
      'new FAIL',
      'new FAIL',
    ])
  })

  test('a search compares its causes, and calls fixed only what it would have found', () => {
    const [failure] = made.search().failures
    const after = (earlier, now) => merged(searchShards(now, 2), { against: earlier })
    expect(after(made.search(), made.search())).toMatchObject({
      change: 'unchanged',
      failures: [{ change: 'unchanged' }],
    })
    const renamed = made.search({ failures: [{ ...failure, cause: 'as an older release named it' }] })
    expect(after(renamed, made.search())).toMatchObject({ change: 'unchanged', fixed: [] })
    const elsewhere = JSON.parse(JSON.stringify(made.search()).replaceAll('charge_backup', 'another'))
    expect(after(elsewhere, made.search())).toMatchObject({
      change: 'new',
      failures: [{ change: 'new' }],
      fixed: ['forbidden-effect in another'],
    })
    const results = made.search().results.map(({ index, faults }) => made.trial(index, 'recovered', faults))
    expect(after(made.search(), made.cleanSearch({ results }))).toMatchObject({
      change: 'fixed',
      fixed: [failure.cause],
    })
    expect(after(made.search(), made.cleanSearch({ depth: 1 }))).toMatchObject({ change: 'new', fixed: [] })
  })
})
