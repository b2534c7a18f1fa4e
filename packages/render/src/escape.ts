/** Controls, lone surrogates, non-characters, and the marks that reorder or break a line. */
const HIDDEN = /[\p{Cc}\p{Cs}\u2028\u2029\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/gu
const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' }

/** One line in which nothing acts on a terminal or a parser: each such character is spelt out. */
export function visible(text: string): string {
  return text.replace(HIDDEN, (char) => NAMED[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** For HTML and XML, in text and in attributes. */
export const markup = (text: string): string => visible(text).replace(/[&<>"']/g, (char) => ENTITIES[char]!)

export const markupLines = (text: string): string => text.split('\n').map(markup).join('\n')

export function markdown(text: string): string {
  return visible(text)
    .trim()
    .replace(/[\\`*_[\]<>|&~$#@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&')
}

export function fenced(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${text.split('\n').map(visible).join('\n')}\n${fence}`
}
