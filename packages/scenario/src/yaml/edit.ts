// Changes one value in a YAML or JSON text, and leaves every other byte as it is.
import { isMap, isScalar, isSeq, parseDocument, type Node, type Pair, type YAMLMap } from 'yaml'

/** A list is added to the one that is there. A text replaces the one that is there. */
export type Addition = string | string[]

const spliced = (text: string, from: number, to: number, put: string): string =>
  text.slice(0, from) + put + text.slice(to)

/** The end of a node's own text, before any comment or line break that follows it. */
function endOf(node: unknown, text: string): number {
  const isBlock = (isMap(node) || isSeq(node)) && !node.flow
  const last: unknown = isBlock ? node.items.at(-1) : undefined
  if (last) return endOf(isMap(node) ? ((last as Pair).value ?? (last as Pair).key) : last, text)
  return text.slice(0, (node as Node).range![1]).trimEnd().length
}

const lineEnd = (text: string, at: number): number => at + text.slice(at).search(/\r?\n|$/)
const columnOf = (text: string, node: unknown): number => {
  const [at] = (node as Node).range!
  return (
    at - text.lastIndexOf('\n', at - 1) - 1 - Number(text.startsWith('\uFEFF') && !text.slice(0, at).includes('\n'))
  )
}

/** Gives a map in a text one more key, or more under a key that it has. Undefined if the text's form does not allow that. */
export function withAddition(text: string, outer: string, key: string, value: Addition): string | undefined {
  const root = parseDocument(text, { uniqueKeys: false }).contents
  if (!isMap(root)) return undefined
  const eol = text.includes('\r\n') ? '\r\n' : '\n'
  const isJson = !!root.flow && /^\W*\{\s*"/.test(text)
  const quote = (one: string): string =>
    isJson || /[^ -~\p{L}]/u.test(one) ? JSON.stringify(one) : `'${one.replaceAll("'", "''")}'`
  const name = (one: string): string => (isJson ? `"${one}"` : one)
  const spelled = typeof value === 'string' ? quote(value) : `[${value.map(quote).join(', ')}]`
  const pairIn = (map: YAMLMap, wanted: string): Pair | undefined =>
    map.items.find((pair) => isScalar(pair.key) && pair.key.value === wanted)

  /** Adds an item to a list or a map, in its style. */
  function append(
    node: Node & { items: unknown[]; flow?: boolean },
    flowItem: string,
    ...blockLines: string[]
  ): string {
    const last = node.items.at(-1)
    if (!node.flow) {
      const at = lineEnd(text, endOf(node, text))
      return spliced(
        text,
        at,
        at,
        blockLines
          .map((line) => eol + ' '.repeat(columnOf(text, isMap(node) ? node.items[0]!.key : node)) + line)
          .join(''),
      )
    }
    const at = last
      ? endOf(isMap(node) ? ((last as Pair).value ?? (last as Pair).key) : last, text)
      : node.range![0] + 1
    return spliced(text, at, at, last ? `, ${flowItem}` : flowItem)
  }

  const parent = pairIn(root, outer)?.value as Node | undefined
  const entry = `${name(key)}: ${spelled}`
  if (!parent) return append(root, `${name(outer)}: { ${entry} }`, `${outer}:`, `  ${entry}`)
  if (isScalar(parent) && parent.value === null)
    return spliced(
      text,
      parent.range![0],
      parent.range![1],
      ` { ${entry} } `.replace(/ $/, text[parent.range![1]] === '#' ? ' ' : ''),
    )
  if (!isMap(parent)) return undefined
  const old = pairIn(parent, key)?.value as Node | undefined
  if (!old) return append(parent, entry, entry)
  if (isSeq(old) && typeof value !== 'string')
    return append(old, value.map(quote).join(', '), ...value.map((one) => `- ${quote(one)}`))
  if (!isScalar(old)) return undefined
  const whole =
    typeof value === 'string' || old.value === null
      ? spelled
      : `[${[String(old.value as string), ...value].map(quote).join(', ')}]`
  return spliced(text, old.range![0], Math.max(endOf(old, text), old.range![0]), old.source ? whole : ` ${whole}`)
}
