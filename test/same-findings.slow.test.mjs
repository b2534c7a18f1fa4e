// A search gives the same findings warm with four workers as cold with one. Cold, all the planted bugs and their twins
// take about two hours, so this takes two actions on one of them unless FULL=1. `gallery.slow.test.mjs` does the same for `test`.
import { existsSync, readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { chaos, example, read } from './support/cli.mjs'
import { FULL, sample } from './support/sample.mjs'

const names = readdirSync(example('bugs')).filter((name) => existsSync(example('bugs', name, 'bug.chaos.yml')))
const files = sample(
  names.flatMap((name) => [`${name}/bug`, `${name}/fixed`]),
  2 * names.length,
)

const SEARCHES_TIMEOUT_MS = 30 * 60_000

const findingsOf = ({ json }) =>
  json.results.map(({ faults, status, findings }) => [faults, status, findings.map(({ code }) => code)])

test.each(files)('explore, on %s', { timeout: SEARCHES_TIMEOUT_MS }, async (file) => {
  const flags = /--depth \d( --actions \S*\w)?/.exec(read(example('bugs', file, '../bug.chaos.yml')))[0].split(' ')
  const few = FULL ? flags : ['--depth', '1', '--actions', 'error,lose-result']
  const args = ['explore', example('bugs', `${file}.chaos.yml`), ...few, '--json']
  const warm = await chaos([...args, '--workers', '4'])
  const cold = await chaos([...args, '--workers', '1', '--cold'])
  expect(warm.json.results).not.toEqual([])
  expect([warm.json.verdict, findingsOf(warm)]).toEqual([cold.json.verdict, findingsOf(cold)])
})
