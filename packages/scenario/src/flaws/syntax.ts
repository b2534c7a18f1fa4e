import { forEachChild, type Command, type Redirection, type SyntaxNode } from 'unbash'

/** `node` and all that it holds, less the nodes that `skips` names and all that they hold. */
export function descendants(
  node: SyntaxNode,
  skips?: (child: SyntaxNode, parent: SyntaxNode) => boolean,
): SyntaxNode[] {
  const found = [node]
  for (const parent of found) forEachChild(parent, (child) => void (skips?.(child, parent) || found.push(child)))
  return found
}

export const commandsIn = (node: SyntaxNode): Command[] => descendants(node).filter((one) => one.type === 'Command')

export const nameOf = ({ name }: Command): string => name?.value ?? ''

export const argsOf = ({ args }: Command): string[] => args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text))

export const isNegated = (node: SyntaxNode): boolean =>
  node.type === 'Pipeline' && node.prefixes.some(({ type }) => type === 'Negation')

export const writesFile = (redirect: Redirection): boolean =>
  redirect.type === 'Redirect' && /^&?>[>|]?$/.test(redirect.operator) && !redirect.target?.value.startsWith('/dev/')

/** Whether `set` turns on an option, by its letter or its name. */
export const sets = (script: SyntaxNode, option: RegExp): boolean =>
  commandsIn(script).some((command) => nameOf(command) === 'set' && argsOf(command).some((arg) => option.test(arg)))
