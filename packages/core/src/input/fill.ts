export type Lookup = (name: string) => string | undefined

const PLACEHOLDER = /\{\{\s*([A-Za-z_][\w.-]*)\s*\}\}/g

/** An unknown `{{name}}` stays as it is: it may be a template that the agent is writing. */
export function fill(text: string, lookup: Lookup): string {
  return text.replace(PLACEHOLDER, (whole, name: string) => lookup(name) ?? whole)
}
