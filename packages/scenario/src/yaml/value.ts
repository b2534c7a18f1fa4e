import { isRecord, type Path } from '@dsh-chaos/core/internal'
import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap } from 'yaml'
import { JsExpression } from './js-expression.ts'
import { MAX_DEPTH, PLAIN_SPACES, QUOTE_IT, TOO_DEEP, WIDE_SPACE, type Refuse } from './syntax.ts'

/** How much aliases may add to a document: a unit per value, and one per 100 characters of text. */
const ALIAS_BUDGET = 200_000

/** Turns a document into plain data, and refuses what YAML would silently read as something else. */
export function toValue(root: ParsedNode, refuse: Refuse, allowsJs: (path: Path) => boolean): unknown {
  const anchors = new Map<string, ParsedNode>()
  const targets = new Map<ParsedNode, ParsedNode | undefined>()
  let budget = ALIAS_BUDGET

  function checkSpaces(node: ParsedNode): void {
    if (isScalar(node) && node.type === 'PLAIN' && WIDE_SPACE.test(node.source))
      refuse(node.range[0], 'YAML reads a no-break space as text, not as a space', PLAIN_SPACES)
  }

  function mapping(node: YAMLMap.Parsed, path: Path, alias: ParsedNode | undefined): unknown {
    const own = new Map<string, unknown>()
    const merged: [string, unknown][] = []
    for (const { key, value } of node.items) {
      const at = (key ?? node).range[0]
      if (!isScalar(key)) refuse(at, 'a key here is not plain text', `if this is {{cwd}} or the like, ${QUOTE_IT}`)
      checkSpaces(key)
      const name = typeof key.value === 'string' ? key.value : (key.source ?? '')
      if (name === '<<' && key.type === 'PLAIN') {
        const sources = [convert(value, path, alias)].flat()
        if (!sources.every(isRecord)) refuse(at, '`<<` can merge only mappings', 'point it at the anchor of a mapping')
        merged.unshift(...sources.toReversed().flatMap((source) => Object.entries(source as object)))
        continue
      }
      if (own.has(name))
        refuse(at, `"${name}" is a duplicate key`, 'keep one of the two; for several values, use a list')
      if (name === '__jsExpr') refuse(at, 'DSH would run the value of "__jsExpr" as code', 'rename the key')
      own.set(name, convert(value, [...path, name], alias))
    }
    return Object.fromEntries([...merged, ...own])
  }

  function convert(node: ParsedNode | null, path: Path, alias: ParsedNode | undefined): unknown {
    if (!node) return null
    const at = (alias ?? node).range[0]
    if (alias) budget -= 1 + (isScalar(node) ? (node.range[1] - node.range[0]) / 100 : 0)
    if (budget < 0) refuse(at, 'its aliases expand to too much data', 'use fewer aliases of aliases')
    if (isAlias(node)) {
      if (!targets.has(node)) targets.set(node, anchors.get(node.source))
      const target = targets.get(node)
      if (!target) refuse(at, `the alias *${node.source} has no anchor above it`, `if it is text, ${QUOTE_IT}`)
      return convert(target, path, alias ?? node)
    }
    if (node.anchor && !alias) anchors.set(node.anchor, node)
    // In `safe: ! grep x file`, YAML drops the `!`, which would turn the check around.
    if (node.tag?.startsWith('!')) refuse(at, `YAML reads "${node.tag}" as a tag, not as text`, QUOTE_IT)
    if (!isScalar(node) && path.length >= MAX_DEPTH) refuse(at, ...TOO_DEEP)
    if (isSeq(node)) return node.items.map((item, index) => convert(item, [...path, index], alias))
    if (isMap(node)) return mapping(node, path, alias)
    if (node.value instanceof JsExpression && !allowsJs(path)) {
      refuse(at, "`!!js` works only in a patch or a plugin's config", 'write the value itself')
    }
    checkSpaces(node)
    return node.value
  }

  return convert(root, [], undefined)
}
