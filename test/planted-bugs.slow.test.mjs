import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { chaos, example, read } from './support/cli.mjs'
import { sample } from './support/sample.mjs'

const PAIRS = readdirSync(example('bugs')).filter((name) => !name.includes('.'))

/** The first line of each bug says what it is there to show. */
const promise = (name) =>
  /^# FAIL (?<code>\S+) under explore (?<flags>.*)/.exec(read(example('bugs', name, 'bug.chaos.yml'))).groups

const search = async (name, kind) =>
  (await chaos(['explore', example('bugs', name, `${kind}.chaos.yml`), ...promise(name).flags.split(' '), '--json']))
    .json

describe('the planted bugs', () => {
  test.each(sample(PAIRS, 5))('%s is found with its fewest faults', async (name) => {
    const { code, flags } = promise(name)
    const { failures } = await search(name, 'bug')
    expect(new Set(failures.map(({ findings, rules }) => `${findings[0].code} ${rules.length}`))).toEqual(
      new Set([`${code} ${/--depth (\d)/.exec(flags)[1]}`]),
    )
  })

  test.each(sample(PAIRS, 10))('nothing is found in the twin of %s', async (name) => {
    const repaired = await search(name, 'fixed')
    expect(repaired, repaired.notes.join('\n')).toMatchObject({
      verdict: 'PASS',
      complete: true,
      failures: [],
      hosts: /^programs:/m.test(read(example('bugs', name, 'fixed.chaos.yml'))) ? 'cold' : 'warm',
    })
  })
})
