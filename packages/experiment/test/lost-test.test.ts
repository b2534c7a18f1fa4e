import { expect, test } from 'vitest'
import { project } from '../../../test/support/cli.mjs'
import { lostTest } from '../src/lab/lost-test.ts'

test.each([
  ['test -e a\ntest -e b\n', 'test -e a'],
  ['[ -e a ]; echo checked', '[ -e a ]'],
  ['! grep secret log # none\ntest -e b', '! grep secret log'],
  ['cat log | grep -i -q x; true', 'cat log | grep -i -q x'],
  ['test -e a &&\n  test -e b\ntest -e c', 'test -e a && test -e b'],
  ['set -e\n! test -e a\ntest -e b', '! test -e a'],
  ['test -e a &&\ntest -e b', undefined],
  ['test -e a;', undefined],
  ['set -euo pipefail\ntest -e a\ntest -e b', undefined],
  ['n=$(grep -c x log); test "$n" -le 1', undefined],
  ['test -e a || exit 1; test -e b', undefined],
  ['test -e a && n=1; test "$n" = 1', undefined],
  ['grep -q x log; test $? = 1', undefined],
  ['if test -e a; then\n  test -s a\nfi', undefined],
  ["echo 'test a; test b' | grep -q b", undefined],
])('in %j, the test that is lost is %s', async (command, lost) => {
  expect(await lostTest(command, { cwd: project() })).toBe(lost)
})
