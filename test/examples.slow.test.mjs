import { readdirSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { NEWEST_VERSION } from '../packages/host/dist/internal.js'
import { chaos, example, read, repo } from './support/cli.mjs'

const pairsIn = (folder) => readdirSync(example(folder)).filter((name) => name !== 'shop' && !name.includes('.'))
/** The first line of each example says what it is there to show. */
const promise = (file) => /^# FAIL (?<code>\S+)(?: under explore (?<flags>.*))?/.exec(read(file)).groups

const GALLERY_TIMEOUT_MS = 30 * 60_000

describe.each([
  ['the default DSH', []],
  [`DSH ${NEWEST_VERSION}`, ['--dsh', NEWEST_VERSION]],
])('the gallery on %s', (_name, args) => {
  let reports
  beforeAll(async () => {
    reports = (await chaos(['test', example('gallery'), '--json', ...args])).json.scenarios
  }, GALLERY_TIMEOUT_MS)

  test.each(pairsIn('gallery'))('%s fails with its code, and its repair passes', (name) => {
    const [bug, fixed] = ['bug', 'fixed'].map((kind) =>
      reports.find(({ file }) => file.endsWith(`${name}/${kind}.chaos.yml`)),
    )
    const { code } = promise(example('gallery', name, 'bug.chaos.yml'))
    expect([bug.verdict, bug.findings[0]]).toMatchObject(['FAIL', { code }])
    expect([fixed.verdict, fixed.findings]).toEqual(['PASS', []])
    expect(read(repo('docs/failures.md'))).toMatch(new RegExp(`\`${code}\` +\\| \`${name}\``))
  })
})

describe('the planted bugs', () => {
  test.each(pairsIn('bugs'))('%s is found with its fewest faults, and nothing in its twin', async (name) => {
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
