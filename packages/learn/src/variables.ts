// Made-up values for the variables that a program asks for.
import { FORMATS } from './words.ts'

const NAME = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/g
const ASKS =
  /environ|\benv\b|variable|KeyError|required|missing|not (set|configured|provided|defined|found)|must be (set|provided)|please (set|provide)/i
const IS_SETTING =
  /_(TOKEN|KEY|SECRET|PASSWORD|PAT|URL|URI|ENDPOINT|DSN|STRING|HOST|DOMAIN|EMAIL|USER|USERNAME|ID|SID|NAME|DIR|PATH|ROOT)$/
const MAX_VARIABLES = 8

function valueOf(name: string): string {
  const host = `${name.split('_')[0]!.toLowerCase()}.example.test`
  if (/_(DIR|PATH|ROOT)$/.test(name)) return '{{cwd}}'
  if (/(HOST|DOMAIN)$/.test(name)) return host
  if (/EMAIL/.test(name)) return FORMATS.email!
  if (!/(URL|URI|ENDPOINT|DSN|STRING)$/.test(name)) return 'made-up-value'
  if (/REDIS|VALKEY/.test(name)) return 'redis://localhost:6379'
  return /POSTGRES|DATABASE|(^|_)(PG|DB)_/.test(name) ? 'postgresql://app@localhost:5432/app' : `https://${host}`
}

/** For those that this error names, and that are not set. A server that does not start may ask for one of any name. A key with no name is guessed from those of its `services`. */
export function madeUpVariables(
  error: string,
  isSet: (name: string) => boolean,
  atStart: boolean,
  services: string[] = [],
): Record<string, string> {
  const guessed = /\bAPI key\b/i.test(error)
    ? services.map((name) => `${name.toUpperCase().replace(/\W/g, '_')}_API_KEY`)
    : []
  const names = ASKS.test(error) ? (error.match(NAME) ?? guessed) : []
  const isWanted = (name: string): boolean =>
    IS_SETTING.test(name) ||
    (atStart && /environ|variable|KeyError/i.test(error) && !/^ERR_|_ERROR$|_FOUND$/.test(name))
  const wanted = [...new Set(names)].filter((name) => isWanted(name) && !isSet(name))
  return Object.fromEntries(wanted.slice(0, MAX_VARIABLES).map((name) => [name, valueOf(name)]))
}
