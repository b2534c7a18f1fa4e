import { parse, type SyntaxNode } from 'unbash'
import type { Check } from '../scenario.ts'
import { alwaysHolds } from './always-holds.ts'
import { constantTest } from './constant-test.ts'
import { lostTest } from './lost-test.ts'

/** Why a check would hold where its author means it to fail, as far as its text shows. `all` are the scenario's checks. */
export function flawOf({ kind, run: command, output }: Check, all: Check[]): string | undefined {
  if (command === undefined || output) return undefined
  const script = parse(command)
  // Bash names a syntax error itself, when the check runs.
  if (script.errors?.length) return undefined
  const quote = ({ pos, end }: SyntaxNode): string => `\`${command.slice(pos, end).replaceAll(/\s*\n\s*/g, ' ')}\``

  const constant = constantTest(script)
  if (constant) return `${quote(constant.node)} does not test what it seems to. ${constant.fix}`
  const lost = lostTest(script, command)
  if (lost)
    return `only its last command counts, so ${quote(lost)} cannot fail it. Add \`|| exit 1\` to that, or write a list of checks`
  // Such a `done`, on its own, holds before the agent starts, which is `no-oracle`.
  const isOnlyDone = kind === 'done' && all.filter((check) => check.kind === 'done').length === 1
  return !isOnlyDone && alwaysHolds(script)
    ? 'it exits with 0 whatever it finds, and what it prints is not read. Add `lines` or `contains`, end it with a test, or `exit 1` where it finds a fault'
    : undefined
}
