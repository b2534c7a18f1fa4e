// The one finder of secrets. Secretlint knows the keys of particular services, and the rest is what any secret looks like.
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import { isPassword, isSecretField, isSecretParameter, isSecretSetting } from './names.ts'

export type Range = readonly [start: number, end: number]

/** Masking anything shorter would garble ordinary words. */
export const MIN_LENGTH = 6

/** These read files, would mask a whole URL for its password, or let a comment in the text turn the others off. */
const UNUSED_RULES = /-(gcp|basicauth|database-connection-string|filter-comments)$/

type Rule = (typeof rules)[number]
let reported: Range[] = []
let scanners: ReturnType<Rule['create']>[] | undefined

/** Its engine is asynchronous, and keeps a timing of every call. The rules themselves are plain functions. */
function knownToSecretlint(content: string): Range[] {
  const context = { report: ({ range }: { range: Range }) => reported.push(range), createTranslator: () => () => ({}) }
  scanners ??= rules.filter(({ meta }) => !UNUSED_RULES.test(meta.id)).map((rule) => rule.create(context as never, {}))
  reported = []
  for (const scanner of scanners) void scanner.file?.({ content })
  return reported
}

/** The first group of each is the secret. */
const SHAPES = [
  // A key with a well-known start, of any length: services change theirs. `eyJ` starts a JWT.
  /\b((?:[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|whsec_|AKIA|AIza|eyJ)[\w.-]{16,}|(?:hf|npm)_[A-Za-z\d]{16,})/dg,
  /:\/\/[^/:@\s"']{0,200}:(?![$]|\{\{)([^/\s"']{1,500})@/dg,
  /:\/\/([\w-]{20,200})@/dg,
  /\bBearer +(?=[a-z]{0,99}[^a-z\s])([\w.~+/-]{12,}=*)/dg,
  /\bcurl\b[^\n|;]{0,500}? (?:-u|--user) *["']?[^\s:]{1,200}:([^\s"'$]+)/dg,
  // A private key, even if its lines have been joined or its end is cut off; and a line of one, for when its start is.
  /BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,9}-*((?:(?!-*END )[\w+/=\s|\\,:-]){1,20000})/dg,
  /(?<=^|[\s"']|\\n)(?=[^\sa-z]{0,63}[a-z])(?=[^\sA-Z]{0,63}[A-Z])(?=(?:[A-Za-z]{0,63}[\d+/]){3})([A-Za-z\d+/]{62,64}|[A-Za-z\d+/]{70})(?=$|[\s"'\\])/dg,
  /(?<![\w+/])([A-Za-z\d+/]{1,76}={0,2})(?:[\s|-]|\\n){1,20}END [A-Z ]{0,20}PRIVATE KEY/dg,
]

/** A name, and what joins it to a value: in a flag, XML, JSON at any depth of quoting, YAML, code, a query or a header. */
const NAME = /(?<![\w.%-])([\w.%-]{1,80})(\\*["']?\]?[ \t]{0,9}(?:=>|[:=])[ \t]{0,9}|>|" (?=")| +)/g
const VALUE =
  /\\*(["'])((?:(?!\1)[^\\\n]|\\(?!\\*\1).){0,4096})|(?:(?:Bearer|Basic|Token) +)?([^\s"'`&;,|<>()[\]{}\\]{1,4096})([([]?)/dy
const COOKIES = /[^\n"'|]{1,4096}/dy
/** The value of a variable, as `env` prints it. */
const WORD = /[^\s"'`\\]{1,4096}/dy
const PLACEHOLDER =
  /^(\$[{(]|\$[A-Z_][A-Z\d_]*(?!\w)|\$[a-z_]+$|<.*>$|%\w+%$|%\(|\*+$|\{\{|\[masked\]|--[a-z]|([Ss]tring|undefined|[Rr]equired|[Oo]ptional|[Mm]issing|[Ii]nvalid)\b)/

const isFlag = (name: string): boolean => /^(--|-\w\w)/.test(name)

function isSecretName(name: string, joint: string, before: string | undefined): boolean {
  if (isFlag(name)) return isSecretSetting(name) && !/idempotency/i.test(name)
  if (!joint.trim() || (joint === '>' && before !== '<' && before !== ':')) return false
  if (joint === '=' && (before === '?' || before === '&')) return isSecretParameter(name.replace(/%5[BD]/gi, '_'))
  return isSecretField(name) || (joint === '=' && !/[a-z]/.test(name) && isSecretSetting(name))
}

/** Text and code have such names too, as in "unexpected token: something" and `token = response.token`. */
export function looksSecret(name: string, value: string, isLiteral: boolean): boolean {
  if (value.length < MIN_LENGTH || PLACEHOLDER.test(value) || (/^pwd$/i.test(name) && value.startsWith('/')))
    return false
  if (isLiteral) return isPassword(name) || !/\s/.test(value)
  if (/^[a-z_.]+$/i.test(value) && (value.includes('.') || isSecretField(value))) return false
  return isPassword(name) || /[^a-z_]/.test(value.slice(1).replace(/[.!?]$/, ''))
}

function namedValues(text: string): Range[] {
  return [...text.matchAll(NAME)].flatMap(({ 0: head, 1: name = '', 2: joint = '', index }): Range[] => {
    const before = text[index - 1]
    if (!isSecretName(name, joint, before)) return []
    COOKIES.lastIndex = WORD.lastIndex = VALUE.lastIndex = index + head.length
    const cookies = /cookie$/i.test(name) && joint.includes(':') ? COOKIES.exec(text) : null
    if (cookies?.[0].includes('=')) return [cookies.indices![0]!]
    const match = VALUE.exec(text)
    const word = joint === '=' && !/[a-z]/.test(name) ? WORD.exec(text) : null
    const asVariable = word && looksSecret(name, word[0], true) ? [word.indices![0]!] : []
    // A call or an index is code.
    if (!match || match[4]) return asVariable
    const group = match[1] ? 2 : 3
    const value = match[group]!.replace(/^(Bearer|Basic|Token) +/, '')
    const isLiteral = !!match[1] || joint === '>' || !/[a-z]/.test(name) || isFlag(name) || /[?&;]/.test(before ?? '')
    const end = match.indices![group]![1]
    return looksSecret(name, value, isLiteral) ? [[end - value.length, end], ...asVariable] : asVariable
  })
}

/** Where the secrets in a text are, in no order. They may overlap. */
export function findSecrets(text: string): Range[] {
  if (text.length < MIN_LENGTH) return []
  const shaped = SHAPES.flatMap((shape) => [...text.matchAll(shape)].map(({ indices }) => indices![1]!))
  return [...knownToSecretlint(text), ...shaped, ...namedValues(text)]
}
