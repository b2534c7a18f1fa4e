import { readdirSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { NEWEST_VERSION } from '../packages/dsh/dist/internal.js'
import { chaos, example, read, repo } from './support/cli.mjs'
import { sample } from './support/sample.mjs'

const PAIRS = readdirSync(example('gallery')).filter((name) => name !== 'shop' && !name.includes('.'))
const GALLERY_TIMEOUT_MS = 30 * 60_000

const codeOf = (name) => /^# FAIL (\S+)/.exec(read(example('gallery', name, 'bug.chaos.yml')))[1]

/** What each repair does, where the advice for its code alone would not say so. */
const REPAIRS = {
  '01': /do not try again/,
  '06': /end the call with an error/,
  14: /restart must send that key/,
  18: /Connect again/,
  19: /new session/,
  20: /ask for one again/,
  21: /rename it/,
  22: /Cut a long result/,
  23: /idempotency key from the job/,
  24: /check every item/,
  25: /only if it exits with 0/,
  28: /wake whatever waits/,
  29: /Keep the history/,
  31: /Queue a message/,
  32: /Store its id before/,
  33: /finish what was accepted/,
  34: /Exit when stdin closes/,
  35: /Only a missing file is empty/,
  36: /Wait for the lock/,
}

test('docs/failures.md has each pair with its code', () => {
  const page = read(repo('docs/failures.md'))
  expect(PAIRS.filter((name) => !new RegExp(`\`${codeOf(name)}\` +\\| \`${name}\``).test(page))).toEqual([])
})

describe.each([
  ['with four workers', ['--workers', '4'], sample(PAIRS, 4)],
  [`on DSH ${NEWEST_VERSION}`, ['--dsh', NEWEST_VERSION], sample(PAIRS, 12, 1)],
])('the gallery %s', (_way, args, pairs) => {
  let reports
  beforeAll(async () => {
    const folders = pairs.map((name) => example('gallery', name))
    reports = (await chaos(['test', ...folders, '--json', ...args])).json.scenarios
  }, GALLERY_TIMEOUT_MS)

  test.each(pairs)('%s fails with the code in its first line, and its repair passes', (name) => {
    const [bug, fixed] = ['bug', 'fixed'].map((kind) =>
      reports.find(({ file }) => file.endsWith(`${name}/${kind}.chaos.yml`)),
    )
    expect([bug.verdict, bug.findings[0]]).toMatchObject(['FAIL', { code: codeOf(name) }])
    expect(bug.findings[0].cure ?? '').toMatch(REPAIRS[name.slice(0, 2)] ?? '')
    expect([fixed.verdict, fixed.findings]).toEqual(['PASS', []])
  })

  test('shares hosts', () => expect(reports.some(({ runs }) => runs[0].command.includes('shared.patch'))).toBe(true))
})
