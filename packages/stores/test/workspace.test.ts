import {
  chmodSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { NO_SANDBOX } from '@dsh-chaos/sandbox/internal'
import { createWorkspace, readTemplate } from '@dsh-chaos/workspace/internal'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { exec, filesIn, project, read } from '../../../test/support/cli.mjs'
import { workspaceStore } from '../src/files.ts'

const { signal } = new AbortController()

async function copyOf(from, exclude = []) {
  const template = await readTemplate({ from, exclude }, project(), signal)
  const workspace = createWorkspace(template, join(project(), 'copy'), signal)
  await workspace.reset()
  const { changes } = workspaceStore({ workspace, template, sandbox: NO_SANDBOX, keepsText: false })
  return { ...workspace, workspace, changes, notes: template.notes }
}

test('a copy keeps modes and times, and leaves out what is excluded', async () => {
  const from = project({ 'bin/run': '#!/bin/sh', 'a/node_modules/x': 'x', '.env': 'A=1' })
  utimesSync(join(from, 'bin/run'), 1000, 2000)
  const { path } = await copyOf(from, ['node_modules'])
  expect(Object.keys(filesIn(path))).toEqual(['.env', 'bin/run'])
  expect(statSync(join(path, 'bin/run'))).toMatchObject({ mode: 0o100755, mtimeMs: 2_000_000 })
})

test('every change is seen, even one that keeps size and time, and a reset undoes them all', async () => {
  const from = project({ same: '1', sly: '1', mode: '1', 'gone/x': '1' })
  const { path, changes, reset } = await copyOf(from)
  const { atime, mtime } = statSync(join(path, 'sly'))
  rmSync(join(path, 'gone'), { recursive: true })
  project({ same: '1', sly: '2', gone: 'now a file', 'new/y': '' }, path)
  utimesSync(join(path, 'sly'), atime, mtime)
  chmodSync(join(path, 'mode'), 0o755)
  const found = (await changes()).map(
    ({ path: name, was, is }) => `${name} ${!was ? 'added' : is ? 'changed' : 'missing'}`,
  )
  expect(found.sort()).toEqual([
    'gone changed',
    'gone/x missing',
    'mode changed',
    'new added',
    'new/y added',
    'sly changed',
  ])
  await reset()
  expect([filesIn(path), (await changes()).length]).toEqual([filesIn(from), 0])
})

test('nothing that is done to a copy reaches what its links lead to, and packages and programs still work', async () => {
  const store = 'outside/node_modules/.pnpm'
  const base = project({
    [`${store}/a@1/node_modules/a/index.js`]: 'module.exports = require("b") + 1',
    [`${store}/b@1/node_modules/b/index.js`]: 'module.exports = 41',
    'outside/node_modules/plain/index.js': 'module.exports = 7',
    'outside/tool': '#!/bin/sh\necho "tool $1"',
    'w/pnpm/node_modules/.keep': '',
    'w/bin/.keep': '',
  })
  symlinkSync('../../b@1/node_modules/b', join(base, store, 'a@1/node_modules/b'))
  symlinkSync('.pnpm/a@1/node_modules/a', join(base, 'outside/node_modules/a'))
  symlinkSync('../outside/node_modules', join(base, 'w/node_modules'))
  symlinkSync(join(base, 'outside/tool'), join(base, 'w/bin/tool'))
  symlinkSync(join(base, store, 'a@1/node_modules/a'), join(base, 'w/pnpm/node_modules/a'))
  const before = filesIn(join(base, 'outside'))

  for (const [exclude, cwd] of [
    [[], '.'],
    [['/node_modules'], 'pnpm'],
  ]) {
    const { path } = await copyOf(join(base, 'w'), exclude)
    const run = async (command) => (await exec(['bash', '-c', command], { cwd: path })).stdout
    expect(await run(`bin/tool x; cd ${cwd}; node -p 'require("a")'`)).toBe('tool x\n42\n')
    await run(
      'find -L . -type f | while read -r f; do echo spoilt > "$f"; done; rm -rf node_modules/* pnpm/node_modules/a/*',
    )
    expect(filesIn(join(base, 'outside'))).toEqual(before)
  }
})

const PATHS = ['a', 'b', 'd', 'd/x', 'd/e', 'd/e/y', 'ro', 'ro/z', 'link', 'new', 'd/new']
const EDITS = {
  write: (path) => writeFileSync(path, 'longer text'),
  'rewrite at the same size and time': (path) => {
    const { atime, mtime, size } = statSync(path)
    writeFileSync(path, '#'.repeat(size))
    utimesSync(path, atime, mtime)
  },
  remove: (path) => rmSync(path, { recursive: true }),
  mkdir: (path) => mkdirSync(path, { recursive: true }),
  chmod: (path) => chmodSync(path, 0o711),
  lock: (path) => chmodSync(path, 0),
  touch: (path) => utimesSync(path, 5, 5),
  rename: renameSync,
  symlink: (path, other) => symlinkSync(other, path),
  'hard link': (path, other) => linkSync(other, path),
  'swap for a link to itself': (path) => {
    renameSync(path, `${path}.moved`)
    symlinkSync(`${path}.moved`, path)
  },
}

function described(root) {
  return readdirSync(root)
    .sort()
    .map((name) => {
      const [path, stats] = [join(root, name), lstatSync(join(root, name))]
      if (stats.isSymbolicLink()) return [name, readlinkSync(path)]
      return [name, stats.mode, Math.round(stats.mtimeMs), stats.isFile() ? [read(path), stats.nlink] : described(path)]
    })
}

test('a restored workspace equals a fresh copy, after any mix of edits', async () => {
  const from = project({ a: '1', b: '22', 'd/x': '3', 'd/e/y': '4', 'ro/z': '5' })
  symlinkSync('d/x', join(from, 'link'))
  chmodSync(join(from, 'ro'), 0o555)
  const { workspace, changes } = await copyOf(from)
  const fresh = described(workspace.path)
  const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.constantFrom(...PATHS), fc.constantFrom(...PATHS))
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { maxLength: 8 }), fc.boolean(), fc.boolean(), async (edits, keepsScan, moves) => {
      for (const [name, ...paths] of edits) {
        try {
          EDITS[name](...paths.map((path) => join(workspace.path, path)))
        } catch {
          // Many edits do not apply to what is at their path by then.
        }
      }
      await changes()
      if (keepsScan) workspace.keepScan()
      if (moves) workspace.moveTo(join(project(), 'moved'))
      await workspace.reset()
      expect([described(workspace.path), await changes()]).toEqual([fresh, []])
    }),
    { numRuns: 500 },
  )
  for (const folder of [from, workspace.path]) chmodSync(join(folder, 'ro'), 0o755)
})
