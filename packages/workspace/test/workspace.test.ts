import { chmodSync, rmSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { filesIn, project } from '../../../test/support/cli.mjs'
import { differences } from '../src/files/changes.ts'
import { createWorkspace } from '../src/files/copy.ts'
import { readTemplate } from '../src/files/template.ts'

const { signal } = new AbortController()

async function copyOf(from, exclude = []) {
  const template = await readTemplate({ from, exclude }, project(), signal)
  const workspace = createWorkspace(template, join(project(), 'copy'), signal)
  await workspace.reset()
  return { ...workspace, notes: template.notes }
}

test('a copy keeps modes and times, leaves out what is excluded, and warns of a .env', async () => {
  const from = project({ 'bin/run': '#!/bin/sh', 'a/node_modules/x': 'x', '.env': 'A=1' })
  utimesSync(join(from, 'bin/run'), 1000, 2000)
  const { path, notes } = await copyOf(from, ['node_modules'])
  expect(Object.keys(filesIn(path))).toEqual(['.env', 'bin/run'])
  expect(statSync(join(path, 'bin/run'))).toMatchObject({ mode: 0o100755, mtimeMs: 2_000_000 })
  expect(notes).toEqual([expect.stringContaining('holds .env')])
})

test('every change is seen, even one that keeps size and time, and a reset undoes them all', async () => {
  const from = project({ same: '1', sly: '1', mode: '1', 'gone/x': '1' })
  const { path, changes, reset } = await copyOf(from)
  const { atime, mtime } = statSync(join(path, 'sly'))
  await new Promise((resolve) => setTimeout(resolve, 20))
  rmSync(join(path, 'gone'), { recursive: true })
  project({ same: '1', sly: '2', gone: 'now a file', 'new/y': '' }, path)
  utimesSync(join(path, 'sly'), atime, mtime)
  chmodSync(join(path, 'mode'), 0o755)
  const found = differences(await changes()).map(({ path: name, change }) => `${name} ${change}`)
  expect(found.sort()).toEqual([
    'gone changed',
    'gone/x missing',
    'mode changed',
    'new added',
    'new/y added',
    'sly changed',
  ])
  await reset()
  expect([filesIn(path), (await changes()).size]).toEqual([filesIn(from), 0])
})
