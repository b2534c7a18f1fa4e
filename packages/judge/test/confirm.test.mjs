import { expect, test } from 'vitest'
import { judgeRerun, mayBeFromLoad } from '../src/search/confirm.ts'
import { judgeTries } from '../src/search/trial.ts'

const failed = (...codes) => ({ status: 'failed', findings: codes.map((code) => ({ code, message: 'So.' })) })
const recovered = { status: 'recovered', findings: [] }

test.for([
  ['a hang in a run that was held back', failed('hang'), 0.8, true],
  ['a hang whose load is unknown', failed('hang'), undefined, true],
  ['a hang in a run that had its core', failed('hang'), 0.1, false],
  ['harm beside a hang', failed('forbidden-effect', 'hang'), 0.8, false],
  ['a pass', recovered, 0.8, false],
])('whether %s is run again', ([, outcome, lostShare, again]) => {
  expect(mayBeFromLoad(outcome, lostShare)).toBe(again)
})

test('a failure that does not repeat is dropped only if the load explains it', () => {
  expect(judgeRerun(failed('hang'), 0.8, recovered).status).toBe('recovered')
  expect(judgeRerun(failed('hang'), undefined, recovered).status).toBe('inconclusive')
  expect(judgeRerun(failed('hang'), undefined, failed('hang')).status).toBe('failed')
})

test.for([
  [['recovered', 'not-tried'], 'recovered'],
  [['recovered', 'failed-safely', 'recovered'], 'failed-safely'],
  [['failed-safely', 'inconclusive'], 'inconclusive'],
  [['inconclusive', 'failed'], 'failed'],
])('of the tries %j, the worst speaks for the trial', ([statuses, worst]) => {
  const tries = statuses.map((status) => ({ status, findings: [] }))
  expect(judgeTries(tries, true).status).toBe(worst)
})

test('a trial that ends in a question asks those of all its tries, each once', () => {
  const asking = (store) => ({
    status: 'inconclusive',
    findings: [{ code: 'no-oracle', question: { ignore: [store] } }],
  })
  const { findings } = judgeTries(['a.json', 'b.json', 'a.json'].map(asking), true)
  expect(findings.map(({ question }) => question.ignore[0])).toEqual(['a.json', 'b.json'])
})
