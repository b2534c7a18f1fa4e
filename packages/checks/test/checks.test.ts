import assert from 'node:assert'
import { NO_SANDBOX } from '@dsh-chaos/sandbox/internal'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { project } from '../../../test/support/cli.mjs'
import { makesAssertions } from '../src/asserts.ts'
import { runCommandCheck } from '../src/command.ts'
import { runFileCheck } from '../src/file.ts'

const placeWith = (files) => ({
  workspace: project(files),
  dir: '/',
  env: {},
  sandbox: NO_SANDBOX,
  timeoutMs: 60_000,
  signal: new AbortController().signal,
})

describe('a file check', () => {
  const place = placeWith({ 'ledger.txt': 'order-7\r\norder-8\r\norder-7', 'folder/a': '' })
  test.each([
    [{ lines: { max: 1 } }, 'fails', 'ledger.txt has 3 lines, at most 1 expected'],
    [
      { contains: 'order-7', lines: { min: 1, max: 1 } },
      'fails',
      'ledger.txt has 2 lines with "order-7", exactly 1 expected',
    ],
    [{ contains: 'order-9', lines: { max: 1 } }, 'holds', undefined],
    [{ contains: 'order.7' }, 'fails', 'ledger.txt does not contain "order.7"'],
    [{ contains: '8\r\norder' }, 'holds', undefined],
    [{ exists: false }, 'fails', 'ledger.txt exists'],
    [{ path: '{{cwd}}/ledger.txt', exists: true }, 'holds', undefined],
    [{ path: 'none', lines: { max: 0 } }, 'holds', undefined],
    [{ path: 'none', lines: { min: 2 } }, 'fails', 'none does not exist, at least 2 lines expected'],
    [{ path: 'ledger.txt/none', contains: 'a' }, 'fails', 'ledger.txt/none does not exist'],
    [{ path: 'folder', lines: { max: 1 } }, 'broken', 'folder is not a plain file, so it has no text'],
  ])('%j %s', async (check, status, detail) => {
    const result = await runFileCheck({ path: 'ledger.txt', ...check }, place)
    expect([result.status, result.detail]).toEqual([status, detail])
  })

  test('counts lines wherever the file is cut into chunks', () =>
    fc.assert(
      fc.asyncProperty(
        fc.stringMatching(/^[ab\n]{0,12}$/),
        fc.constantFrom(undefined, 'a', 'ab', 'aba'),
        fc.nat(12),
        async (end, contains, before) => {
          const text = 'x'.repeat(65_536 - before) + end
          const lines = text
            .replace(/\n$/, '')
            .split('\n')
            .filter((line) => line.includes(contains ?? '')).length
          const result = await runFileCheck(
            { path: 'f', contains, lines: { min: lines, max: lines } },
            placeWith({ f: text }),
          )
          expect(result.detail).toBeUndefined()
        },
      ),
    ))
})

describe('a command tells of the programs whose failure its exit code hides', () => {
  const place = placeWith({ 'ask.sh': '#!/bin/sh\nexit 3', list: 'a\nb\n' })
  test.each([
    ['test -z "$(./ask.sh 2>/dev/null)"', 'holds', ['./ask.sh exited with 3']],
    ['! sh ask.sh | grep -q twice', 'holds', ['sh exited with 3']],
    ['n=`sh ask.sh || echo 0`; test "$n" -le 1', 'holds', ['sh exited with 3']],
    ['test "$(sh <<END | wc -l\nexit 4\nEND\n)" = 1', 'fails', ['sh exited with 4']],
    ['./ask.sh', 'fails', []],
    ['test "$(grep -c z list)" = 0 && test -z "$(cat none 2>/dev/null)"', 'holds', []],
    ['yes | head -1 | grep -q y', 'holds', []],
  ])('%j', async (command, status, failures) => {
    expect(await runCommandCheck(command, place)).toMatchObject({ status, failures })
  })
})

test('a function asserts only if its code does', () => {
  const text = 'a'
  const methods = {
    async safe() {
      expect(text).toBe('a')
    },
  }
  const asserting = [
    () => expect(text).not.toBe(''),
    methods.safe,
    '() => { assert.ok(a) }',
    '() => { expect(a).to.be.true }',
    '() => { if (a) throw new Error() }',
  ]
  const idle = [
    '() => { /* expect(a).toBe(1) */ }',
    '() => { a.includes("expect") }',
    '({ expect }) => { a === expect }',
    '() => { expect(a === 1) }',
    '() => { expect(a).toBeTruthy }',
    assert.ok.bind(null),
  ]
  expect([asserting.map(makesAssertions), idle.map(makesAssertions)]).toEqual([
    asserting.map(() => true),
    idle.map(() => false),
  ])
})
