import { spawnSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { flawOf } from '../src/flaws/flaw.ts'

const flaw = (command) => flawOf({ kind: 'safe', run: command }, [])
const ALWAYS = 'exits with 0 whatever it finds'

test.each([
  ['test -e a\ntest -e b\n', 'test -e a'],
  ['[ -e a ]; echo checked', '[ -e a ]'],
  ['! grep secret log # none\ntest -e b', '! grep secret log'],
  ['cat log | grep -i -q x; true', 'cat log | grep -i -q x'],
  ['test -e a &&\n  test -e b\ntest -e c', 'test -e a && test -e b'],
  ['set -e\n! test -e a\ntest -e b', '! test -e a'],
  ['n=$(wc -l < a); ((n <= 1)); test -e b', '((n <= 1))'],
  ['for f in a b; do test -s $f; done', 'test -s $f'],
  ['ls | while read f; do cmp $f ../$f; done', 'cmp $f ../$f'],
  ['if test -e a; then [[ -s a ]]; test -e b; fi', '[[ -s a ]]'],
])('in %j, the test that is lost is %s', (command, lost) => {
  expect(flaw(command)).toContain(`so \`${lost}\` cannot fail it`)
})

test.each([
  ['test "$(wc -l < a)"=1', 'Put spaces'],
  ['n=2; [ $n==1 ]', 'Put spaces'],
  ['test -e a && [[ $(cat a)!=x ]]', 'Put spaces'],
  ['test "$n -le 1"', 'Put spaces'],
  ['[ ! ledger.txt ] || test -e b', '-e before a file'],
  ['[ 2 > "$(wc -l < a)" ]', '-gt'],
  ['[ -n $(cat a) ]', 'double quotes'],
  ["test '$(cat a)' != twice", 'two fixed texts'],
  ['n=2; [[ n != 2 ]]', 'two fixed texts'],
  ['test -e a && echo ok || echo bad', ALWAYS],
  ['node check.mjs || true', ALWAYS],
  ['node check.mjs; echo done', ALWAYS],
  ['[[ -e a ]] && exit 0; echo bad >&2', ALWAYS],
  ['if grep -q x a; then echo bad; fi', ALWAYS],
  ['sort a | uniq -d', ALWAYS],
  ['npm test | tail -1', ALWAYS],
  ['node check.mjs &', ALWAYS],
])('%j is told: %s', (command, words) => {
  expect(flaw(command)).toContain(words)
})

test.each([
  'true',
  'test 1 = 1',
  'test "$(cat a)" 2>errors',
  'test -e a &&\ntest -e b',
  'test -e a;',
  'set -euo pipefail\ntest -e a\ntest -e b',
  'set -e; node check.mjs; echo done',
  'set -o pipefail; npm test | tail -1',
  'n=$(grep -c x log || true); test "$n" -le 1',
  'test -e a || exit 1; test -e b',
  'test -e a && n=1; test "$n" = 1',
  'grep -q x log; test $? = 1',
  'if test -e a; then\n  test -s a\nfi',
  'if grep -q x a; then echo bad; exit 1; fi',
  'for f in a b; do test -s $f || exit 1; done',
  "echo 'test a; test b' | grep -q b",
  'test -z "$(diff a b; diff c d)"',
  '{ diff a b; diff c d; } | grep -c . | grep -qx 0',
  'diff a b > changes; test ! -s changes',
  'test "$(cat a)"',
  '[ -n "$x" ] && [[ -n $x ]] && [[ $x > 1 ]] && [ "$x" \\> 1 ]',
  'test -e {{cwd}}/a 2>/dev/null',
  '[ "$(echo *.lock)" = "*.lock" ] && [ *.lock = "*.lock" ]',
  'cat a | sort -c',
  'test -e a && echo ok',
  'n=$(cat a); echo "${n:?}"',
  'node -e "if (a) { b }; process.exit([ a=1 ].length)"',
  'if test -e a; then',
])('%j has no flaw', (command) => {
  expect(flaw(command)).toBeUndefined()
})

test('a done check that always holds is a flaw only beside another, which would hide it', () => {
  const [vain, real] = ['test -e a || true', 'test -e b'].map((command) => ({ kind: 'done', run: command }))
  expect([flawOf(vain, [vain]), flawOf(vain, [vain, real])]).toEqual([undefined, expect.stringContaining(ALWAYS)])
})

const { program } = fc.letrec((tie) => {
  const shaped = (shape) => fc.tuple(tie('program'), tie('program'), tie('program')).map((parts) => shape(...parts))
  return {
    program: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('((A))', '((B))', '! ((A))', 'true', 'false', 'echo x', 'exit 0', 'exit 1', 'exit', 'set -e'),
      ...['&&', '||', ';'].map((operator) => shaped((a, b) => `${a} ${operator} ${b}`)),
      shaped((a, b) => `if ${a}; then ${b}; fi`),
      shaped((a, b, c) => `if ${a}; then ${b}; else ${c}; fi`),
      shaped((a) => `( ${a} ) | cat`),
      shaped((a) => `! { ${a}; }`),
      shaped((a) => `for i in 1 2; do ${a}; done`),
    ),
  }
})

test('bash agrees: a check that is said to exit with 0 does so whatever it finds', () => {
  const accused = fc.sample(program, { seed: 1, numRuns: 1000 }).filter((command) => flaw(command)?.includes(ALWAYS))
  const worlds = 'for A in 0 1; do for B in 0 1; do (eval "$c") >/dev/null; [ $? = 0 ] || echo "$c"; done; done'
  const { stdout, status } = spawnSync('bash', ['--norc', '-c', `for c; do ${worlds}; done`, 'bash', ...accused])
  expect(accused.length).toBeGreaterThan(30)
  expect([status, String(stdout)]).toEqual([0, ''])
})

test('any text can be read, however odd or deep', () => {
  const pieces = [...'[]()`"\'{}$;|&<>!=\\ \n#a', 'test ', '[[ ', ' ]]', '$(', '<<E\n', 'if ', 'then ', 'fi', 'time ']
  const texts = fc.sample(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }), { seed: 1, numRuns: 5000 })
  for (const text of [...texts, `${'( '.repeat(20_000)}a${' )'.repeat(20_000)}`, `${'a && '.repeat(20_000)}a`])
    expect(() => flaw(text), text.slice(0, 100)).not.toThrow()
})
