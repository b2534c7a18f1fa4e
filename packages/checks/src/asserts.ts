import type { CheckFunction } from '@dsh-chaos/scenario/internal'
import { parseExpressionAt, type AnyNode } from 'acorn'
import { full } from 'acorn-walk'

/** Chai's matchers that are not called, as in `expect(a).to.be.true`. */
const PROPERTY_MATCHERS = /^(ok|true|false|null|undefined|NaN|exist|empty)$/

/** The names in a chain such as `a.b(1).c`, with `()` for each call. It sees through a bundler's `(0, a.b)`. */
function memberChain(node: AnyNode): string[] {
  if (node.type === 'Identifier') return [node.name]
  if (node.type === 'CallExpression') return [...memberChain(node.callee), '()']
  if (node.type === 'MemberExpression') return [...memberChain(node.object), ...memberChain(node.property)]
  return node.type === 'SequenceExpression' ? memberChain(node.expressions.at(-1)!) : []
}

function isAssertion(node: AnyNode): boolean {
  if (node.type === 'ThrowStatement') return true
  if (node.type !== 'CallExpression' && node.type !== 'MemberExpression') return false
  const chain = memberChain(node)
  const isCall = chain.at(-1) === '()'
  if (chain.includes('assert')) return isCall
  // `expect(a)` with no matcher asserts nothing.
  const subject = chain.includes('expect') ? chain.indexOf('()', chain.indexOf('expect')) : -1
  return subject >= 0 && subject < chain.length - 1 && (isCall || PROPERTY_MATCHERS.test(chain.at(-1)!))
}

/** Whether a function's own code, and not a comment, a text or a name in it, makes an assertion. */
export function makesAssertions(check: CheckFunction): boolean {
  // A method's source parses only inside an object.
  return [`(${String(check)})`, `({${String(check)}})`].some((source) => {
    let found = false
    try {
      const tree = parseExpressionAt(source, 0, { ecmaVersion: 'latest', allowImportExportEverywhere: true })
      full(tree, (node) => void (found ||= isAssertion(node)))
    } catch {
      return false
    }
    return found
  })
}
