import type { Command, ParsedScript, SyntaxNode, Word } from 'unbash'
import { descendants, nameOf, writesFile } from './syntax.ts'

export interface ConstantTest {
  node: SyntaxNode
  fix: string
}

const ONE_WORD = 'It tests one word, which is never empty. Put spaces around an operator, or -e before a file'
const TWO_TEXTS = 'It compares two fixed texts. Write a variable with $, and `$(…)` outside single quotes'
const UNQUOTED = 'An empty value leaves -n with nothing to test. Put the value in double quotes'
const REDIRECTS = 'Its > writes a file. Compare numbers with -gt'

const EXPANSIONS = ['SimpleExpansion', 'ParameterExpansion', 'CommandExpansion']

function isNeverEmpty({ parts, value }: Word): boolean {
  const pieces = parts?.flatMap((part): readonly SyntaxNode[] => (part.type === 'DoubleQuoted' ? part.parts : [part]))
  return pieces?.some((one) => (one.type === 'Literal' || one.type === 'SingleQuoted') && one.value) ?? value !== ''
}

const isFixed = (word: Word): boolean =>
  descendants(word).every(({ type }) => ['Word', 'Literal', 'SingleQuoted', 'DoubleQuoted'].includes(type))

/** `test 1 = 1` is no typo, but another way to write `true`. */
const comparesTexts = (left: Word, operator: string, right: Word): boolean =>
  ['=', '==', '!='].includes(operator) && isFixed(left) && isFixed(right) && left.text !== right.text

function fixOfTest(command: Command): string | undefined {
  const words = command.args.filter((arg) => arg.type === 'Word')
  if (nameOf(command) === '[') words.pop()
  if (words[0]?.value === '!' && words.length % 2 === 0) words.shift()
  const [first, second, third] = words
  if (!first || words.length > 3) return undefined
  const redirects = command.redirects.some((one) => !one.descriptor && writesFile(one))
  if (!second) return redirects ? REDIRECTS : isNeverEmpty(first) ? ONE_WORD : undefined
  if (third) return comparesTexts(first, second.value, third) ? TWO_TEXTS : undefined
  return first.value === '-n' && second.parts?.every(({ type }) => EXPANSIONS.includes(type)) ? UNQUOTED : undefined
}

function fixOf(node: SyntaxNode): string | undefined {
  if (node.type === 'TestUnary') return node.operator === '-n' && isNeverEmpty(node.operand) ? ONE_WORD : undefined
  if (node.type === 'TestBinary') return comparesTexts(node.left, node.operator, node.right) ? TWO_TEXTS : undefined
  return node.type === 'Command' && ['test', '['].includes(nameOf(node)) ? fixOfTest(node) : undefined
}

/** Finds a test that a typo has cut off from what it is meant to look at, as in `test "$n"=1`. */
export function constantTest(script: ParsedScript): ConstantTest | undefined {
  // The places of a command in backticks may count from its own start.
  for (const node of descendants(script, (child) => child.type === 'Script' && child.source !== undefined)) {
    const fix = fixOf(node)
    if (fix) return { node, fix }
  }
  return undefined
}
