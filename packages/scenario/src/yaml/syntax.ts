import { MAX_RULES } from '@dsh-chaos/core/internal'
import { Composer, Lexer, Parser, type CST, type Document, type LineCounter, type YAMLError } from 'yaml'
import { jsTag } from './js-expression.ts'

export const MAX_DEPTH = 100
export const TOO_DEEP = [`the nesting is more than ${MAX_DEPTH} deep`, 'flatten it'] as const
export const QUOTE_IT = 'put the value in single quotes'
/** Text copied from a web page has these. YAML takes one for part of a key or a value. */
export const WIDE_SPACE = /^[ ]*(?:- )*(?:-|[\w.-]+: ?)?[\u00A0\u3000]/
export const PLAIN_SPACES =
  'type plain spaces in place of the no-break spaces on this line, or quote the text that holds them'

/** Throws an InputError for the line that holds this offset. */
export type Refuse = (offset: number, problem: string, fix: string) => never

function isTooManyRules(stack: CST.Token[]): boolean {
  return stack.some((token, at) => {
    if (!('items' in token) || token.items.length <= MAX_RULES + 1) return false
    const parent = stack[at - 1]
    const key = parent && 'items' in parent ? parent.items.at(-1)?.key : undefined
    return !!key && 'source' in key && /^["']?rules["']?$/.test(key.source)
  })
}

function fixFor({ code }: YAMLError, line: string): string {
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return 'indent with spaces, not tabs'
  if (WIDE_SPACE.test(line)) return PLAIN_SPACES
  if (code === 'BAD_DQ_ESCAPE') return 'use single quotes, in which a backslash is plain text'
  if (/^(<{7}|={7}|>{7})/.test(line)) return 'resolve the merge conflict'
  if (line.startsWith('```')) return 'remove the Markdown code fence'
  if (code === 'BAD_INDENT') return 'line it up with its neighbours, and close any open bracket above it'
  return `check the indentation and brackets; if the value holds ": " or starts with a symbol, ${QUOTE_IT}`
}

/** Parses one YAML document. Limits are checked as it goes, since a whole parse of a huge file takes too long. */
export function parseSyntax(text: string, lines: LineCounter, refuse: Refuse): Document.Parsed | undefined {
  const parser = new Parser(lines.addNewLine)
  const tokens: CST.Token[] = []
  let count = 0
  lines.addNewLine(0)
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme))
    if (parser.stack.length > MAX_DEPTH + 3) refuse(parser.offset, ...TOO_DEEP)
    if (++count % 1000 === 0 && isTooManyRules(parser.stack)) {
      refuse(parser.offset, 'there are more rules than the limit of 10,000', 'use globs, or split the file')
    }
  }
  tokens.push(...parser.end())
  const documents = [...new Composer({ customTags: [jsTag], uniqueKeys: false, schema: 'core' }).compose(tokens)]
  const [error] = documents.flatMap(({ errors }) => errors)
  if (error) {
    const { line } = lines.linePos(error.pos[0])
    const fix = fixFor(error, text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]))
    refuse(error.pos[0], `this is not valid YAML: ${error.message.replace(/^./, (first) => first.toLowerCase())}`, fix)
  }
  const [first, second] = documents.filter(({ contents }) => contents && contents.range[0] < contents.range[1])
  if (second) refuse(second.range[0], 'a second YAML document starts here', 'keep one per file, or remove this `---`')
  return first
}
