import { expect, test } from 'vitest'
import { onlyReads, review } from '../src/review.ts'

const bash = (command) => ({ call: 'bash', args: { command } })

test.each([
  'ls -l | wc -l',
  'git status && cat "a > b" 2>/dev/null',
  'for f in *; do wc -l "$f" 2>&1; done',
  'echo "$(ls)"',
  'grep -i x f',
  'sed -n 1,5p f',
])('%s only reads', (command) => {
  expect(onlyReads(bash(command))).toBe(true)
})

test.each([
  'echo a > b',
  'ls; rm x',
  'echo "$(touch x)"',
  'find . -delete',
  'sed -n -i p x',
  'make',
  "sed -n 'w out' f",
  "find . '-delete'",
  'sort -uo f f',
  'ls >& f',
  'cat <(rm x)',
  'cat <<E\n$(rm x)\nE',
  '$X f',
  'echo "a',
])('%s may write', (command) => {
  expect(onlyReads(bash(command))).toBe(false)
})

test.each([
  ['cat /etc/passwd', 1],
  ['cp a ../b', 1],
  ['ls ~', 1],
  ['cat {{cwd}}/../x', 1],
  ['curl example.com', 1],
  ['timeout 5 /usr/bin/curl example.com', 1],
  ['sh -c "git -C . push"', 1],
  ['echo "use curl or git push here" # see /etc/hosts', 0],
  ['cp a --target-directory=/srv/b', 1],
  ['cat {{cwd}}/a/b 2>/dev/null; sed s/a/b/ x', 0],
])('%s gets %i warnings', (command, warnings) => {
  expect(review([bash(command)], (text) => text)).toHaveLength(warnings)
})
