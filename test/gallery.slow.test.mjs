import { readdirSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { NEWEST_VERSION } from '../packages/dsh/dist/internal.js'
import { chaos, example, read, repo } from './support/cli.mjs'
import { sample } from './support/sample.mjs'

const PAIRS = readdirSync(example('gallery')).filter((name) => name !== 'shop' && !name.includes('.'))
const GALLERY_TIMEOUT_MS = 30 * 60_000

const codeOf = (name) => /^# FAIL (\S+)/.exec(read(example('gallery', name, 'bug.chaos.yml')))[1]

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
    expect([fixed.verdict, fixed.findings]).toEqual(['PASS', []])
  })

  test('shares hosts', () => expect(reports.some(({ runs }) => runs[0].command.includes('shared.patch'))).toBe(true))
})
