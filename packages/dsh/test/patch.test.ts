import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { releaseIn } from '../src/find/wheel.ts'
import { compose } from '../src/patch/compose.ts'
import { expectedRows, ownRows } from '../src/patch/own-rows.ts'
import { readPlugin } from '../src/patch/plugin.ts'
import { readHome, writeHome } from '../src/patch/private-home.ts'

function folder(files: Record<string, string> = {}) {
  const root = mkdtempSync(join(tmpdir(), 'host-test-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text, { mode: 0o600 })
  }
  return root
}

test.each([
  ['0.2.1-rc.2', '0.2.1-rc.2'],
  ['0.2.1rc2', '0.2.1-rc.2'],
  ['v0.2.3a2', '0.2.3-alpha.2'],
  ['1.0.0', '1.0.0'],
  ['0.2', undefined],
  ['./0.2.1', undefined],
  ['0.2.1 --pre', undefined],
])('--dsh %s names the release %s', (text, release) => expect(releaseIn(text)).toBe(release))

describe('a private home', () => {
  function copyOf(home: string) {
    const [read, copy] = [readHome(home, 'headless'), folder()]
    writeHome(read, copy)
    return { copy, notes: read.notes }
  }

  test('has the settings, keys and one profile, and none of the history', () => {
    const kept = ['.credentials.yaml', 'profiles/headless/package.json', 'settings.yaml', 'skills/a/SKILL.md']
    const others = ['sessions/a', 'storages/a', 'profiles/web/package.json', 'profiles/node_modules/a/package.json']
    const { copy } = copyOf(folder(Object.fromEntries([...kept, ...others].map((path) => [path, path]))))
    const files = readdirSync(copy, { recursive: true, encoding: 'utf8' }).filter((path) =>
      statSync(join(copy, path)).isFile(),
    )
    expect(files.sort().map((path) => readFileSync(join(copy, path), 'utf8'))).toEqual(kept)
    expect(statSync(join(copy, '.credentials.yaml')).mode & 0o777).toBe(0o600)
  })

  test('links each installed package, and not the folder that holds them', () => {
    const path = 'profiles/headless/node_modules/@me/plugin'
    const home = folder({ [`${path}/index.js`]: '' })
    expect(readlinkSync(join(copyOf(home).copy, path))).toContain(join(home, path))
  })

  test('leaves out, and names, a folder that has no end', () => {
    const home = folder({ 'settings.yaml': '', 'loop/a': '' })
    for (const name of ['b', 'c']) symlinkSync('.', join(home, 'loop', name))
    const { copy, notes } = copyOf(home)
    expect([readdirSync(copy), notes]).toEqual([
      ['settings.yaml'],
      [expect.stringMatching(/loop is left out.*2000 files/)],
    ])
  })
})

test("the rows that must be active are the user's, less those that they turn off", () => {
  const profile = [
    { id: 'stock', name: '@deepseek-ai/dsh-tools' },
    { id: 'installed', name: 'a' },
    { id: 'off', name: 'b' },
    { id: 'on', name: 'c', disabled: true },
  ]
  const inserted = [
    { name: '@deepseek-ai/dsh-schedule' },
    { id: 'group', name: 'cordis:group', group: true, disabled: true, config: [{ id: 'inner', name: 'd' }] },
  ]
  const entries = compose(
    profile,
    [],
    [{ entries: [{ id: 'off', disabled: true }, { id: 'on', disabled: false }, { insert: inserted }] }],
  )
  expect(expectedRows(ownRows(profile, entries))).toEqual(['installed', 'on', 'unnamed-1'])
})

describe('a bundle', () => {
  const bundle = (patch: unknown) =>
    folder({
      'package.json': JSON.stringify({ name: 'mine', main: 'index.js', dsh: { bundle: { patch } } }),
      'index.js': '',
      'a.yml': '- insert: [{id: a, name: mine}]',
      'more/b.yml': '- insert: [{id: b, name: ./b.js}]',
    })

  test('may list several patches, each with paths of its own', () => {
    const root = bundle(['./a.yml', './more/b.yml'])
    expect(readPlugin(root, undefined, '').files).toEqual([join(root, 'index.js'), join(root, 'more/b.js')])
  })

  test('whose patch is not a path is refused', () => {
    expect(() => readPlugin(bundle({ a: 1 }), undefined, '')).toThrow(/package\.json.*is not a path/)
  })
})
