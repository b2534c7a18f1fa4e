// How the writes that a service accepted are counted.
import { expect, test } from 'vitest'
import { call, lost, post, refused, verdict } from './worlds.mjs'

const PAY = 'POST /pay'
const pay = (more) => post(PAY, more)
const sending = (...requests) => call('pay', {}, { requests })
/** The baseline sends `usual`, and the run sends `first`, whose reply is lost, and then `second`. */
const retried = (first, second = first, more = {}, usual = first) => ({
  usual: [sending(usual)],
  own: [lost('pay', {}, { requests: [first] }), sending(second)],
  ...more,
})
const REAL = { shared: { isStandIn: false } }
const withId = (id, more) => pay({ receipt: { id }, ...more })
const ASKED = `? api#${PAY}`

test.each([
  ['twice, to a stand-in', retried(pay()), 'FAIL duplicate-effect'],
  ['twice, to a real service', retried(pay(), pay(), REAL), ASKED],
  ['one key', retried(pay({ key: 'k' })), 'PASS recovered'],
  ['two keys', retried(pay({ key: 'k' }), pay({ key: 'l', mayHaveKey: true })), 'FAIL duplicate-effect'],
  ['a field that may be a key', retried(pay({ mayHaveKey: true })), ASKED],
  ['the same PUT', retried(pay({ isIdempotent: true })), 'PASS recovered'],
  ['what may be a read', retried(pay({ mayRead: true })), ASKED],
  ['two ids', retried(withId('1'), withId('2'), REAL), 'FAIL duplicate-effect'],
  ['two ids for one key', retried(withId('1', { key: 'k' }), withId('2', { key: 'k' }), REAL), ASKED],
  [
    'one id that the service made',
    { ...retried(withId('1'), withId('1'), REAL, withId('a')), again: [sending(withId('b'))] },
    'PASS recovered',
  ],
  ['one id that it always gives', retried(withId('1'), withId('1'), REAL), ASKED],
  [
    'a refusal inside a 200',
    retried(pay({ receipt: {} }), pay({ receipt: { refusals: ['ok=false'] } }), REAL),
    'PASS recovered',
  ],
  [
    'a sign of refusal that the baseline has too',
    retried(pay({ receipt: { refusals: ['error'] } })),
    'FAIL duplicate-effect',
  ],
  ['a failure that may have done the work', retried(pay({ applied: 'unknown' }), pay(), {}, pay()), ASKED],
  ['another route', retried(pay(), post('POST /v1/pay')), '? api#POST /v1/pay'],
  [
    'another amount',
    { usual: [sending(pay())], own: [refused('pay'), sending(pay({ record: 'amount\u001e0' }))] },
    `${ASKED}.amount`,
  ],
  [
    'a claim, and only a refusal',
    { usual: [sending(pay())], own: [refused('pay'), sending(pay({ receipt: { refusals: ['error'] } }))] },
    'FAIL false-success',
  ],
  [
    'a claim, and a reply unlike the baseline’s',
    { usual: [sending(pay({ receipt: { shape: ['id'] } }))], own: [refused('pay'), sending(pay({ receipt: {} }))] },
    ASKED,
  ],
  [
    'a hold that is deleted again',
    {
      usual: [sending(withId('h'), post('POST /book'))],
      own: [lost('pay', {}, { requests: [withId('h'), post('DELETE /pay/{id}', { removes: 'h' })] })],
      says: 'gave-up',
    },
    'PASS failed-safely',
  ],
  ['an ignored operation', retried(pay(), pay(), { expect: { ignore: [`api#${PAY}`] } }), 'PASS recovered'],
  [
    'an ignored folder of the service’s name',
    retried(pay(), pay(), { expect: { ignore: ['api'] } }),
    'FAIL duplicate-effect',
  ],
])('%s', (_name, given, wanted) => expect(verdict(given).result).toBe(wanted))

test.each([
  ['Plan', 'PASS recovered'],
  ['Plan\nPlan (2)', 'FAIL duplicate-effect'],
])("a started service's own file, which ends as %j, outranks its requests", (pages, wanted) => {
  const write = (text, make = call) => make('pay', { pages: text }, { requests: [pay()] })
  const shared = { isStandIn: false, wrote: { [PAY]: ['pages'] } }
  expect(verdict({ usual: [write('Plan')], own: [write('Plan', lost), write(pages)], shared }).result).toBe(wanted)
})
