// The headless profile lacks some services that plugins inject. The web profile has their rows, and most need no browser.
import type { Row } from './rows.ts'

/** With more, the rows that share a first word are no family. */
const MAX_FAMILY = 3

/** The services that DSH's own words say are waited for. */
export const awaitedServices = (message: string): string[] =>
  [...message.matchAll(/waiting for services?:? ([\w.]*\w(?:, [\w.]*\w)*)/g)].flatMap(([, names]) => names!.split(', '))

/** Those of the `spare` rows that provide these. A package is named after its service, and its back ends start with the same word. */
export function rowsProviding(services: string[], spare: Row[]): Row[] {
  const wanted = services.flatMap((service) => {
    const own = `@deepseek-ai/dsh-${service.replace(/[A-Z]/g, '-$&').toLowerCase()}`
    const start = own.split('-', 3).join('-')
    const family = spare.filter(({ name = '' }) => name === start || name.startsWith(`${start}-`))
    const isThere = spare.some(({ name }) => name === own)
    return isThere && family.length <= MAX_FAMILY ? family : spare.filter(({ name }) => name === own)
  })
  return spare.filter((row) => wanted.includes(row))
}
