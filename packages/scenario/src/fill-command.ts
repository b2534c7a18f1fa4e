import { fill, type Lookup } from '@dsh-chaos/core/internal'
import { parse, type SyntaxNode } from 'unbash'
import { descendants } from './flaws/syntax.ts'

/** No shell reads these characters as anything but text. */
const INERT = /^[\w@%+=:,./-]+$/

const inSingleQuotes = (value: string): string => value.replaceAll("'", "'\\''")

/** What stands for `value` inside each kind of node. Elsewhere it is put in single quotes. */
const QUOTINGS: Record<string, (value: string) => string> = {
  SingleQuoted: inSingleQuotes,
  AnsiCQuoted: (value) => value.replace(/['\\]/g, '\\$&'),
  DoubleQuoted: (value) => value.replace(/[$`\\"]/g, '\\$&'),
  LocaleString: (value) => value.replace(/[$`\\"]/g, '\\$&'),
}
const STARTS_AFRESH = /^(CommandExpansion|ProcessSubstitution)$/

/** Escapes every character, so that it is one line with no quote of its own. */
const asExpansion = (value: string): string =>
  `$'${[...Buffer.from(value)].map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('')}'`

/**
 * A path with a space, or a tool's output, stays one piece of text wherever it stands in the command. Where no quoting
 * is safe, as in a here-document or between backticks, it is read from a variable that is set before the command.
 */
export function fillCommand(command: string, lookup: Lookup): string {
  const values: string[] = []
  let stem = '__chaos_value_'
  while (command.includes(stem)) stem += '_'
  const followsSyntax = /[$\\]\{\{/.test(command)
  let marked = fill(command, (name) => {
    const value = lookup(name)
    return value === undefined || (INERT.test(value) && !followsSyntax) ? value : `${stem}${values.push(value) - 1}_`
  })
  if (values.length === 0) return marked
  // A `$` or a `\` before a value is text. The parser must not take the two for one piece of syntax.
  marked = marked.replace(new RegExp(`([$\\\\]+)(${stem}\\d+_)`, 'g'), (_all, signs: string, mark: string) => {
    const at = Number(mark.slice(stem.length, -1))
    const [, whole, loose] = /^((?:\\.|\$\$)*)(.*)$/.exec(signs)!
    values[at] = loose + values[at]!
    return whole + mark
  })
  const nodes = descendants(parse(marked))
  const edits: { pos: number; end: number; text: string }[] = []
  const settings: string[] = []

  function quoted(value: string, mark: string, at: number): string {
    const around = nodes.filter(({ pos, end }) => pos <= at && at < end)
    const inner = around.slice(around.findLastIndex(({ type }) => STARTS_AFRESH.test(type)) + 1)
    const variable = (): string => (settings.push(`${mark}=${asExpansion(value)}; `), `\${${mark}}`)
    const body = inner.find(({ type }) => type === 'HereDocBody')
    if (body) return hereDocOf(body).delimiter?.quoted ? literally(hereDocOf(body), value) : variable()
    // A comment.
    if (!around.some(({ type }) => type === 'Word' || type === 'HereDocBody' || type.startsWith('Arithmetic')))
      return ''
    const quote = inner.findLast(({ type }) => type in QUOTINGS)?.type
    const isNested = around.some(
      ({ type, pos }) =>
        /^(Arithmetic|ParameterExpansion|HereDocBody)/.test(type) ||
        (type === 'CommandExpansion' && marked[pos] === '`'),
    )
    // Bash evaluates the text of a variable in arithmetic, and only a number belongs there.
    if (inner.some(({ type }) => type.startsWith('Arithmetic'))) return /^[\s\d]+$/.test(value) ? value.trim() : '?'
    if (!isNested) return quote ? QUOTINGS[quote]!(value) : `'${inSingleQuotes(value)}'`
    if (quote === 'SingleQuoted' || quote === 'AnsiCQuoted')
      return `'"${variable()}"${quote === 'SingleQuoted' ? '' : '$'}'`
    return quote ? variable() : `"${variable()}"`
  }

  const hereDocOf = (body: SyntaxNode): Extract<SyntaxNode, { type: 'HereDoc' }> =>
    nodes.find((node) => node.type === 'HereDoc' && node.body === body) as Extract<SyntaxNode, { type: 'HereDoc' }>

  /** A line of the value must not end the document, so the document gets an end that no value holds. */
  function literally({ delimiter, closing }: ReturnType<typeof hereDocOf>, value: string): string {
    let end = `${stem}end`
    while (values.some((one) => one.includes(end))) end += '_'
    if (closing && value.includes(delimiter!.value) && !edits.some(({ pos }) => pos === delimiter!.pos))
      edits.push({ ...delimiter!, text: `'${end}'` }, { pos: closing.pos, end: closing.end, text: end })
    return value
  }

  for (const { 0: mark, 1: number, index } of marked.matchAll(new RegExp(`${stem}(\\d+)_`, 'g'))) {
    const text = quoted(values[Number(number)]!, mark, index)
    edits.push({ pos: index, end: index + mark.length, text })
  }
  const filled = edits
    .sort((a, b) => b.pos - a.pos)
    .reduce((whole, { pos, end, text }) => whole.slice(0, pos) + text + whole.slice(end), marked)
  return settings.join('') + filled
}
