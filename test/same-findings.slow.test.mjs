// The examples give the same findings warm with four workers as cold with one. Cold runs of them all take about half an
// hour, so this takes a spread of them, unless EXAMPLES=all.
import { existsSync, readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { chaos, example, read } from './support/cli.mjs'

const folders = (kind) => readdirSync(example(kind)).filter((name) => existsSync(example(kind, name, 'bug.chaos.yml')))
const every = (nth, names) => names.filter((_, at) => process.env.EXAMPLES === 'all' || at % nth === 0)

async function bothWays(args, findingsOf) {
  const warm = await chaos([...args, '--json', '--workers', '4'])
  const cold = await chaos([...args, '--json', '--workers', '1', '--cold'])
  expect(findingsOf(warm.json)).toEqual(findingsOf(cold.json))
  return warm.json
}

const codes = ({ findings }) => findings.map(({ code }) => code)

test('test, on the gallery', async () => {
  const chosen = every(8, folders('gallery')).map((name) => example('gallery', name))
  const { scenarios } = await bothWays(['test', ...chosen], (report) =>
    report.scenarios.map((scenario) => [scenario.file, scenario.verdict, scenario.outcome, codes(scenario)]),
  )
  expect(scenarios.some(({ runs }) => runs[0].command.includes('shared.patch'))).toBe(true)
})

test.each(every(Infinity, folders('bugs')))('explore, on the planted bug %s', async (name) => {
  const file = example('bugs', name, 'bug.chaos.yml')
  const flags = /--depth \d( --actions \S*\w)?/.exec(read(file))[0].split(' ')
  const { verdict } = await bothWays(['explore', file, ...flags], ({ results }) =>
    results.map((result) => [result.faults, result.status, codes(result)]),
  )
  expect(verdict).toBe('FAIL')
})
