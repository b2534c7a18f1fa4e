export type Lookup = (name: string) => string | undefined

const PLACEHOLDER = /\{\{\s*([A-Za-z_][\w.-]*)\s*\}\}/g

/** An unknown `{{name}}` stays as it is: it may be a template that the agent is writing. */
export function fill(text: string, lookup: Lookup): string {
  return text.replace(PLACEHOLDER, (whole, name: string) => lookup(name) ?? whole)
}

/** What kind of quoting is open at the end of a shell command. */
function openQuote(command: string): string {
  const heredoc = [...command.matchAll(/(?<!<)<<-?\s*(['"\\]?)(\w+)['"]?.*\n/g)].at(-1)
  if (heredoc && !new RegExp(`^\\t*${heredoc[2]}$`, 'm').test(command.slice(heredoc.index))) {
    return heredoc[1] ? 'literal' : 'heredoc'
  }
  const open: string[] = []
  for (const [token] of command.matchAll(/\\[^']|\$\(|[)'"]/g)) {
    const top = open.at(-1)
    if (token === top || (token === ')' && top === '$(')) open.pop()
    else if (top !== "'" && (token === '$(' || token === '"' || (token === "'" && top !== '"'))) open.push(token)
  }
  return open.at(-1) ?? ''
}

function quoted(value: string, quote: string): string {
  if (quote === 'literal' || /^[\w@%+=:,./-]+$/.test(value)) return value
  if (quote === 'heredoc') return value.replace(/[$`\\]/g, '\\$&')
  if (quote === '"') return value.replace(/[$`\\"]/g, '\\$&')
  const escaped = value.replaceAll("'", "'\\''")
  return quote === "'" ? escaped : `'${escaped}'`
}

/** A path with a space, or a tool's output, stays one piece of text wherever it stands in the command. */
export function fillCommand(command: string, lookup: Lookup): string {
  return command.replace(PLACEHOLDER, (whole, name: string, at: number) => {
    const value = lookup(name)
    return value === undefined ? whole : quoted(value, openQuote(command.slice(0, at)))
  })
}
