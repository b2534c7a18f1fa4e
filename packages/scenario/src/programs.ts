import { parse, type Redirect, type SyntaxNode } from 'unbash'
import { argsOf, commandsIn, descendants, nameOf } from './flaws/syntax.ts'

/** Whether the child's output is read and its exit code is lost. */
const feeds = (child: SyntaxNode, parent: SyntaxNode): boolean =>
  parent.type === 'Pipeline' ? child !== parent.commands.at(-1) : child.type === 'Word'

/** The programs that a command names. An `inner` one runs inside `$(…)` or before a pipe. */
export function programsIn(command: string): { name: string; inner: boolean }[] {
  const script = parse(command)
  const outer = new Set(descendants(script, feeds))
  const commands = commandsIn(script).filter((one) => /^[\w./][\w./+-]*$/.test(nameOf(one)))
  const inner = new Set(commands.filter((one) => !outer.has(one)).map(nameOf))
  return [...new Set(commands.map(nameOf))].map((name) => ({ name, inner: inner.has(name) }))
}

const READS = /^(\[|cat|cmp|cut|diff|echo|exit|false|[ef]?grep|head|ls|printf|stat|tail|test|tr|true|wc|)$/

const opensToWrite = ({ operator, target }: Redirect): boolean =>
  operator.includes('>') && !(operator === '>&' ? /^\d$/ : /^\/dev\/null$/).test(target?.value ?? '')

/** True only if the command plainly writes no file. */
export function writesNothing(command: string): boolean {
  const script = parse(command)
  const isSafe = (node: SyntaxNode): boolean =>
    node.type === 'Command'
      ? READS.test(nameOf(node)) && (nameOf(node) !== '' || !node.name)
      : node.type !== 'Redirect' || !opensToWrite(node)
  return !script.errors?.length && descendants(script).every(isSafe)
}

const isPlain = (node: SyntaxNode): boolean =>
  descendants(node).every(({ type }) => !/Expansion|Substitution|Glob/.test(type))

/** Each command in a script, as far as its words are known before it runs. */
export function plainCommands(script: string): string[][] {
  return commandsIn(parse(script))
    .sort((a, b) => a.pos - b.pos)
    .map((command) => {
      const end = command.args.findIndex((arg) => !isPlain(arg) || arg.text.includes('{{'))
      const words = [nameOf(command), ...argsOf(command).slice(0, end < 0 ? undefined : end)]
      return words[0] === 'exec' ? words.slice(1) : words
    })
}
