import { expect, test } from 'vitest'
import { writesNothing } from '../src/programs.ts'

test.each([
  ['grep -qs a b && test "$(wc -l < b 2>/dev/null)" -le 1', true],
  ['n=$(cat a 2>&1); [[ $n == 1 ]]', true],
  ['test "$(rm a)"', false],
  ['grep a b > found', false],
  ['{ cat a; } &>> log', false],
  ['cat a >& log', false],
  ['$CHECK a', false],
  ['""$CHECK a', false],
  ['sort -o a a', false],
])('%s writes nothing: %s', (command, expected) => expect(writesNothing(command)).toBe(expected))
