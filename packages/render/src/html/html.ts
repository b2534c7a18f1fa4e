import { markup, markupLines } from '../escape.ts'

/** Markup that is already safe. */
export class Html {
  constructor(readonly source: string) {}
}

type Piece = Html | string | number | false | undefined | Piece[]

function sourceOf(piece: Piece): string {
  if (piece instanceof Html) return piece.source
  if (Array.isArray(piece)) return piece.map(sourceOf).join('')
  return piece === false || piece === undefined ? '' : markup(String(piece))
}

/** A template in which every value is text, unless it came from this function. */
export function h(strings: TemplateStringsArray, ...pieces: Piece[]): Html {
  return new Html(strings.reduce((source, string, at) => source + sourceOf(pieces[at - 1]) + string))
}

/** Text that keeps its line breaks, for an element whose style shows them. */
export const lines = (text: string): Html => new Html(markupLines(text))
