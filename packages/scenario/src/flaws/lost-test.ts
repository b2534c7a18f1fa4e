import type { ParsedScript, Statement, SyntaxNode } from 'unbash'
import { argsOf, commandsIn, descendants, isNegated, nameOf, sets, writesFile } from './syntax.ts'

/** Whether it is run only for its exit code. */
function isTest(node: SyntaxNode): boolean {
  if (node.type === 'AndOr') return node.commands.every(isTest)
  if (node.type === 'Pipeline') return isNegated(node) || node.commands.slice(-1).some(isTest)
  if (node.type === 'ArithmeticCommand')
    return node.expression?.type === 'ArithmeticBinary' && /^([<>]=?|[=!]=)$/.test(node.expression.operator)
  if (node.type !== 'Command') return node.type === 'TestCommand'
  if (nameOf(node) === 'grep') return argsOf(node).some((arg) => /^(-[a-zA-Z]*q|--quiet$|--silent$)/.test(arg))
  return ['test', '[', 'cmp', 'diff'].includes(nameOf(node)) && !node.redirects.some(writesFile)
}

/** In these, a `diff` may be run for what it prints. */
function isOutputRead(child: SyntaxNode, parent: SyntaxNode): boolean {
  if (parent.type === 'Pipeline') return child !== parent.commands.at(-1)
  if (child.type === 'Redirected') return child.redirects.some(writesFile)
  return child.type === 'Word' || child.type === 'Function'
}

/** The statements in `node` whose exit code the next statement, or the next round of a loop, replaces. */
function overwritten(node: SyntaxNode): readonly Statement[] {
  if (node.type === 'Script' || node.type === 'CompoundList') return node.commands.slice(0, -1)
  const loops = node.type === 'For' || node.type === 'While' || node.type === 'ArithmeticFor'
  return loops ? node.body.commands.slice(-1) : []
}

/** A shell's exit code is that of its last command. Finds a test before that one, whose failure nobody would see. */
export function lostTest(script: ParsedScript, source: string): SyntaxNode | undefined {
  if (/\$\{?\?|PIPESTATUS|BASH_REMATCH/.test(source)) return undefined
  const stopsOnError = sets(script, /^(-\w*e|errexit$)/) || commandsIn(script).some((one) => nameOf(one) === 'trap')
  // `set -e` passes over a negation, and over all but the last of a chain.
  const stops = (node: SyntaxNode): boolean =>
    stopsOnError && !isNegated(node) && !(node.type === 'AndOr' && node.operators.includes('&&'))
  return descendants(script, isOutputRead)
    .flatMap(overwritten)
    .map(({ command }) => command)
    .find((command) => isTest(command) && !stops(command))
}
