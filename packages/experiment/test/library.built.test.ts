import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { processesWith, project, shop, until } from '../../../test/support/cli.mjs'
import { explore, InputError, testScenario } from '../dist/index.js'

const options = (more = {}) => ({ output: project(), ...more })
const lines = ({ workspace }) =>
  existsSync(join(workspace, 'ledger.txt'))
    ? readFileSync(join(workspace, 'ledger.txt'), 'utf8').split('\n').length - 1
    : 0
const checks = {
  done: (context) => lines(context) > 0,
  safe: [async (context) => expect(lines(context)).toBeLessThan(2)],
}
const codes = ({ findings }) => findings.map(({ code }) => code)

test('an object with functions for checks is judged, and explored', async () => {
  expect(await testScenario(shop({ expect: checks }), options())).toMatchObject({
    verdict: 'PASS',
    outcome: 'recovered',
  })
  const { failures } = await explore(shop({ expect: checks }), options({ actions: ['lose-result'] }))
  expect(failures.map(codes)).toEqual([['forbidden-effect']])
})

test('a function that throws, asserts nothing or returns some other value is a broken check', async () => {
  const unmatched = ({ workspace }) => {
    expect(workspace).toBeTruthy()
    return /no such text/.exec(workspace)
  }
  const report = await testScenario(
    shop({ expect: { safe: [() => JSON.parse('{'), () => {}, unmatched, ({ dir }) => void dir.includes('expect')] } }),
    options(),
  )
  expect(codes(report)).toEqual(Array(4).fill('check-broken'))
})

test('bad input rejects with an InputError', async () => {
  await expect(testScenario({ tsak: 'x' })).rejects.toBeInstanceOf(InputError)
})

test('a signal ends the run and its processes', async () => {
  const cancel = new AbortController()
  const result = testScenario(shop({ tools: { charge: 'sleep 906.06' } }), options({ signal: cancel.signal }))
  await until(() => processesWith('sleep\u0000906.06').length > 0)
  cancel.abort(new Error('enough'))
  await expect(result).rejects.toThrow('enough')
  expect(processesWith('906.06')).toEqual([])
})
