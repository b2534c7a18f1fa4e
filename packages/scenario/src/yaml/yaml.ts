import { InputError, type Path, type Source } from '@dsh-chaos/core/internal'
import { Document, isAlias, isMap, isScalar, isSeq, LineCounter, visit, type Node } from 'yaml'
import { readText } from '../read-text.ts'
import { jsTag } from './js-expression.ts'
import { parseSyntax, WIDE_SPACE, type Refuse } from './syntax.ts'
import { toValue } from './value.ts'

export interface Parsed {
  /** Null for a file with nothing in it. */
  value: unknown
  source: Source
}

interface Options {
  /** Where the user named the file. */
  where?: string
  allowsJs?(path: Path): boolean
}

/** The node at a path, or the nearest that exists, and the offset to point at. */
function find(document: Document.Parsed, path: Path): { node: unknown; offset: number } {
  let node: unknown = document.contents
  let offset = document.contents?.range[0] ?? 0
  for (const key of path) {
    if (isAlias(node)) node = node.resolve(document)
    // One item may stand where a list is expected.
    if (key === 0 && !isSeq(node)) continue
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.source === key) : undefined
    node = isSeq(node) ? node.items[key as number] : pair?.value
    offset = ((pair?.key ?? node) as Node | undefined)?.range?.[0] ?? offset
  }
  return { node: isAlias(node) ? node.resolve(document) : node, offset }
}

export function parseYaml(text: string, file: string, { allowsJs = () => false }: Options = {}): Parsed {
  const lines = new LineCounter()
  const place = (offset: number): string => `${file}:${lines.linePos(Math.min(offset, text.trimEnd().length)).line}`
  const refuse: Refuse = (offset, problem, fix) => {
    throw new InputError(place(offset), problem, fix)
  }
  const document = parseSyntax(text, lines, refuse)
  if (!document?.contents) return { value: null, source: { locate: () => `${file}:1` } }
  return {
    value: toValue(document.contents, refuse, allowsJs),
    source: {
      locate: (path) => place(find(document, path).offset),
      typed(path) {
        const { node } = find(document, path)
        return isScalar(node) ? node.source : undefined
      },
    },
  }
}

/** Reads YAML or JSON as people save it. Every mistake is an InputError with its line. */
export function readYaml(file: string, options: Options = {}): Parsed {
  return parseYaml(readText(file, options), file, options)
}

/** A view of `source` from a place inside it. */
export function within(source: Source, prefix: Path): Source {
  return {
    locate: (path) => source.locate([...prefix, ...path]),
    typed: (path) => source.typed?.([...prefix, ...path]),
  }
}

/** Texts that would not read back the same in the style that the library picks for them. */
const needsQuotes = (text: string): boolean => text === '<<' || text.trim() === '' || WIDE_SPACE.test(text)

/** With `quoted`, no reader can take a text for anything else, whichever YAML schema it uses. */
export function writeYaml(value: unknown, { quoted = false } = {}): string {
  const strings = quoted
    ? ({ defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN', doubleQuotedAsJSON: true } as const)
    : {}
  const document = new Document(value, { customTags: [jsTag], aliasDuplicateObjects: false })
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value === 'string' && needsQuotes(node.value)) node.type = 'QUOTE_DOUBLE'
    },
  })
  return document.toString({ lineWidth: 0, ...strings })
}

/** Puts `prefix` before each line that is not empty. */
export const indented = (text: string, prefix: string): string => text.replace(/^(?=.)/gm, prefix)
