import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { chaos, example, read } from './support/cli.mjs'

const PAIRS = readdirSync(example('bugs')).filter((name) => !name.includes('.'))
/** The first line of each example says what it is there to show. */
const promise = (file) => /^# FAIL (?<code>\S+) under explore (?<flags>.*)/.exec(read(file)).groups

describe('the planted bugs', () => {
  test.each(PAIRS)('%s is found with its fewest faults, and nothing in its twin', async (name) => {
    const [bug, twin] = ['bug', 'fixed'].map((kind) => example('bugs', name, `${kind}.chaos.yml`))
    const { code, flags } = promise(bug)
    const args = [...flags.split(' '), '--json']
    const { json } = await chaos(['explore', bug, ...args])
    expect(new Set(json.failures.map(({ findings, rules }) => `${findings[0].code} ${rules.length}`))).toEqual(
      new Set([`${code} ${/--depth (\d)/.exec(flags)[1]}`]),
    )
    const repaired = (await chaos(['explore', twin, ...args])).json
    expect(repaired, repaired.notes.join('\n')).toMatchObject({
      verdict: 'PASS',
      complete: true,
      failures: [],
      hosts: 'warm',
    })
  })
})
