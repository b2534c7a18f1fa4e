import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { chaos, example, read, repo } from './support/cli.mjs'

const pairsIn = (folder) => readdirSync(example(folder)).filter((name) => name !== 'shop' && !name.includes('.'))
/** The first line of each example says what it is there to show. */
const promise = (file) => /^# FAIL (?<code>\S+)(?: under explore --depth (?<depth>\d))?/.exec(read(file)).groups

test('the demo gives each verdict that it is there to show, as the README prints it', async () => {
  const { code, stdout } = await chaos(['demo', '--output', process.env.TESTS_FOLDER], { cwd: repo() })
  expect(code).toBe(0)
  expect(read(repo('README.md'))).toContain(stdout.slice(0, stdout.indexOf('\nEach example')))
})

describe('the gallery', () => {
  test.each(pairsIn('gallery'))('%s fails with its code, and its repair passes', async (name) => {
    const [bug, fixed] = (await chaos(['test', example('gallery', name), '--json'])).json.scenarios
    expect([bug.verdict, bug.findings[0].code]).toEqual(['FAIL', promise(bug.file).code])
    expect([fixed.verdict, fixed.findings]).toEqual(['PASS', []])
    expect(read(repo('docs/failures.md'))).toContain(name)
  })
})

describe('the planted bugs', () => {
  test.each(pairsIn('bugs'))('%s is found with its fewest faults, and nothing in its twin', async (name) => {
    const [bug, twin] = ['bug', 'fixed'].map((kind) => example('bugs', name, `${kind}.chaos.yml`))
    const { code, depth } = promise(bug)
    const { json } = await chaos(['explore', bug, '--depth', depth, '--json'])
    expect(new Set(json.failures.map(({ findings, rules }) => `${findings[0].code} ${rules.length}`))).toEqual(
      new Set([`${code} ${depth}`]),
    )
    const repaired = (await chaos(['explore', twin, '--depth', depth, '--json'])).json
    expect(repaired, repaired.notes.join('\n')).toMatchObject({
      verdict: 'PASS',
      complete: true,
      failures: [],
      hosts: 'warm',
    })
  })
})
