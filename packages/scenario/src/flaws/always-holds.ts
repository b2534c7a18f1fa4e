import type { AndOr, Command, ParsedScript, SyntaxNode } from 'unbash'
import { argsOf, commandsIn, descendants, isNegated, nameOf, sets } from './syntax.ts'

const INERT = ['true', ':', 'echo', 'printf', 'exit']
/** At the end of a pipe, these exit with 0 whatever they read. */
const FILTERS = ['cat', 'cut', 'head', 'sort', 'tail', 'tee', 'tr', 'uniq', 'wc']
/** These can end the shell, or change what other commands mean. */
const TAKES_OVER = ['.', 'builtin', 'command', 'eval', 'exec', 'kill', 'shopt', 'source', 'trap']

const isFilter = (node: SyntaxNode): boolean =>
  node.type === 'Command' &&
  FILTERS.includes(nameOf(node)) &&
  !(nameOf(node) === 'sort' && argsOf(node).some((arg) => /^(-\w*[cC]|--check)/.test(arg)))

const chainHolds = ({ commands, operators }: AndOr): boolean =>
  commands.reduce((soFar, next, at) => (operators[at - 1] === '||' ? soFar || holds(next) : soFar && holds(next)), true)

/** Whether its exit code is sure to be 0. What is not known to be sure may fail. */
function holds(node: SyntaxNode | undefined): boolean {
  switch (node?.type) {
    case undefined:
      return true
    case 'Script':
    case 'CompoundList':
      return holds(node.commands.at(-1))
    case 'Statement':
      return node.background === true || holds(node.command)
    case 'Redirected':
      return holds(node.command)
    case 'Subshell':
    case 'BraceGroup':
    case 'For':
    case 'While':
      return holds(node.body)
    case 'If':
      return [node.then, ...node.elif.map(({ then }) => then), node.else].every(holds)
    case 'Case':
      return node.items.every(({ body }) => holds(body))
    case 'AndOr':
      return chainHolds(node)
    case 'Pipeline': {
      const last = node.commands.at(-1)
      return !isNegated(node) && (holds(last) || (node.commands.length > 1 && isFilter(last!)))
    }
    case 'Command':
      return INERT.includes(nameOf(node))
    default:
      return false
  }
}

const mayLeave = (command: Command): boolean =>
  TAKES_OVER.includes(nameOf(command)) || (nameOf(command) === 'exit' && argsOf(command)[0] !== '0')

/** Whether it looks at something, and then exits with 0 whatever it found. A plain `true` looks at nothing. */
export function alwaysHolds(script: ParsedScript): boolean {
  const nodes = descendants(script)
  const commands = commandsIn(script)
  const looks =
    commands.some((command) => !INERT.includes(nameOf(command))) ||
    nodes.some(({ type }) => type === 'TestCommand' || type === 'ArithmeticCommand')
  const leavesEarly =
    commands.some(mayLeave) ||
    sets(script, /^[-+]/) ||
    nodes.some((node) => node.type === 'Default' && node.operator.endsWith('?'))
  return looks && !leavesEarly && holds(script)
}
