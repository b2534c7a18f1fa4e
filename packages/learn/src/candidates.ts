// The values to try for one argument, the likeliest first.
import { type Schema, type ToolListing } from '@dsh-chaos/backend/internal'
import { attempt, isRecord, stringify } from '@dsh-chaos/core/internal'
import { parse } from 'yaml'
import { scoreFit, type Known } from './known.ts'
import { endingsFor, SEED_WORDS } from './seeds.ts'
import { FORMATS, hasAny, namesId, guessRole, splitWords } from './words.ts'

const MAX_KNOWN = 6

export interface GuessContext {
  tool: ToolListing
  /** All that the server says of its tools. */
  listing: string
  known: Known[]
  /** New values are made of it, so that each call writes something else. */
  serial: number
  /** What the server has said to earlier tries of this call. */
  errors: string[]
}

const SOUGHT = 'old find search pattern match target anchor'
const BY_WORD: [string, string[]][] = [
  ['date due deadline', [FORMATS.date!, FORMATS['date-time']!]],
  ['time timestamp', [FORMATS['date-time']!]],
  ['email', [FORMATS.email!]],
  ['url uri link', [FORMATS.uri!]],
  ['color colour', ['FF0000', '#FF0000']],
  ['formula', ['=1+1']],
  ['expression', ['1+1']],
  ['encoding', ['utf-8']],
]

/** What a text puts in quotes, or lists after "one of". */
function quotedIn(text: string): string[] {
  const quoted = [...text.matchAll(/(?<!\w)["'`]([^"'`\n]{1,60})["'`](?!\w|\s*:)/g)].map((match) => match[1]!)
  const [, listed = ''] =
    /(?:one of|e\.g\.|supported \w+|valid \w+|available(?: \w+)?)[:,]? +\(?([\w ,|/-]+)/i.exec(text) ?? []
  return [...quoted, ...listed.split(/ *[,|] *(?:or )?| or /).filter((word) => /^[\w/-]+$/.test(word))]
}

/** A moment in each layout that a text spells out, as in `YYYY-MM-DD HH:MM`. */
const datesIn = (text: string): string[] =>
  (text.match(/\b(?:YYYY|DD|MM)[-/.](?:MM|DD)[-/.](?:DD|YYYY)(?:[ T]HH:MM(?::SS)?)?/gi) ?? []).map((layout) =>
    layout
      .replace(/YYYY/i, '2030')
      .replace(/HH:MM/i, '10:30')
      .replace(/SS/i, '00')
      .replace(/MM/i, '01')
      .replace(/DD/i, '02'),
  )

/** A description writes its example as loosely as JavaScript may be, which YAML reads. */
function jsonTexts(texts: string[], fresh: string): string[] {
  const examples = texts.flatMap((text) => /\[\s*\{[^]*\}\s*\]|\{[^]*\}/.exec(text)?.[0] ?? [])
  const values = examples.map((text): unknown => attempt((): unknown => parse(text, { logLevel: 'silent' })))
  const own = { name: fresh, description: `${fresh} sample text, long enough to be taken` }
  // A list inside an example mostly names things that are not there.
  const flat = (item: unknown): unknown =>
    Array.isArray(item)
      ? item.slice(0, 1).map(flat)
      : isRecord(item)
        ? Object.fromEntries(Object.entries(item).filter(([, one]) => typeof one !== 'object'))
        : item
  return [...values.filter(Boolean).flatMap((value) => [flat(value), value]), [own], own, [fresh]].map((value) =>
    JSON.stringify(value, (key, item: unknown) =>
      /^(name|title)$/.test(key) && typeof item === 'string' ? fresh : item,
    ),
  )
}

function statements({ tool, serial }: GuessContext): string[] {
  const all = [
    'CREATE TABLE items (name TEXT, count INTEGER)',
    `INSERT INTO items (name, count) VALUES ('item${serial}', ${serial})`,
    'SELECT * FROM items',
    `CREATE TABLE items${serial} (name TEXT)`,
    'DELETE FROM items',
    // For a server that can make no table.
    `WITH items AS (SELECT 'item' AS name, ${serial} AS count) SELECT * FROM items`,
  ]
  return guessRole(tool) === 'reads' ? all.filter((one) => one.includes('SELECT')) : all
}

function paths(words: string[], said: string, { tool, listing, serial }: GuessContext, isNew: boolean): string[] {
  const spelled = (name: string): string[] =>
    /absolute|full path/i.test(`${words.join(' ')} ${said}`) ? [`{{cwd}}/${name}`, name] : [name, `{{cwd}}/${name}`]
  const endings = endingsFor(said, tool.description ?? '', listing).slice(0, 3)
  const [old, fresh] = ['sample', `new${serial}`].map((stem) => endings.map((ending) => spelled(`${stem}.${ending}`)))
  const files = endings.flatMap((_, at) => (isNew ? [...fresh![at]!, ...old![at]!] : [...old![at]!, ...fresh![at]!]))
  const folders = isNew ? [...spelled(`folder${serial}`), '{{cwd}}'] : ['{{cwd}}', '.', ...spelled(`folder${serial}`)]
  const isFolder = hasAny(
    [...words, ...(words.length === 1 ? splitWords(tool.name) : [])],
    'dir directory folder root repo repository',
  )
  return isFolder && !hasAny(words, 'file filename') ? [...folders, ...files] : [...files, ...folders]
}

function cells(words: string[], { serial }: GuessContext): string[] {
  const own = `D${serial}`
  if (hasAny(words, 'range')) return [`${own}:${own}`, 'A1:B4', `${own}:E${serial}`, own]
  return hasAny(words, 'end') ? [`E${serial}`, 'B4'] : [own, 'A1']
}

/** It takes a new value, and not one that names something that is there. */
function wantsNew(words: string[], { tool }: GuessContext): boolean {
  const role = guessRole(tool)
  const own = splitWords(tool.name)
  if (role === 'reads' || role === 'removes') return false
  if (hasAny(words, 'new destination dest dst output copy range cell')) return true
  if (hasAny(words.slice(-1), 'content text body description title value tag message summary detail comment'))
    return !hasAny(words, 'old find search target')
  const isOwnName = words.every(
    (word) => own.includes(word) || hasAny([word], 'name path file filename filepath key absolute'),
  )
  return isOwnName && (role === 'creates' || hasAny(own, 'write'))
}

function knownFor(
  words: string[],
  type: string,
  { known, tool }: GuessContext,
): { likely: unknown[]; others: unknown[] } {
  const takesLatest =
    guessRole(tool) === 'removes' || guessRole(tool) === 'moves' || hasAny(words, 'hash etag revision version')
  const ranked = (takesLatest ? known.toReversed() : known)
    .filter(({ value }) => typeof value === type || (type === 'string' && namesId(words)))
    .map((one) => ({
      value: one.placeholder ?? (type === 'string' ? String(one.value) : one.value),
      fit: scoreFit(one, words, splitWords(tool.name)),
    }))
    .sort((a, b) => b.fit - a.fit)
  const best = (fits: (fit: number) => boolean): unknown[] =>
    [...new Set(ranked.flatMap(({ value, fit }) => (fits(fit) ? [value] : [])))].slice(0, MAX_KNOWN)
  return { likely: best((fit) => fit >= 4), others: best((fit) => fit < 4) }
}

function texts(schema: Schema, words: string[], situation: GuessContext): unknown[] {
  const { description: said = '', minLength = 0, maxLength, format = '' } = schema
  const { tool, serial, errors } = situation
  const fresh = `${words.at(-1) ?? 'sample'}${serial}`
  const padded = (length: number): string => fresh.padEnd(length, ' sample text').replace(/ $/, '.').slice(0, maxLength)
  const isNew = wantsNew(words, situation)
  const isSql =
    hasAny(words, 'sql query statement') &&
    /\bsql|\bselect\b|sqlite|\bdatabase\b/i.test(`${said} ${tool.description} ${words.join(' ')}`)
  const isJson = /\bjson\b|\[\s*\{/i.test(said) || hasAny(words, 'json')
  const isPath = hasAny(words, 'path file filename filepath dir directory folder source destination')
  const special = [
    ...(isPath ? paths(words, said, situation, isNew) : []),
    ...(hasAny(words, 'range cell') ? cells(words, situation) : []),
    ...(FORMATS[format] && format !== 'uuid' ? [FORMATS[format]] : []),
    ...BY_WORD.flatMap(([choices, values]) => (hasAny(words, choices) ? values : [])),
    ...(isJson && !isPath ? jsonTexts([said, tool.description ?? ''], fresh) : []),
  ]
  const { likely, others } = knownFor(words, 'string', situation)
  // A text with several lines can later be edited in two places.
  const made = [
    ...special,
    hasAny(words, 'content') ? [padded(minLength), ...SEED_WORDS, ''].join('\n') : padded(minLength),
  ]
  const own = errors.filter((text) => splitWords(text).includes(words.at(-1) ?? ''))
  const first = isSql
    ? statements(situation)
    : isNew
      ? [made[0], ...likely.slice(0, 1), ...made, ...likely]
      : [...likely, ...made]
  const all = [
    ...(hasAny(words, SOUGHT) && !isPath && !namesId(words) && !hasAny(words, 'name') ? SEED_WORDS : []),
    // An error that names a place in the workspace may be saying what it would take.
    ...(isPath
      ? errors.flatMap((text) => text.match(/\{\{cwd\}\}[\w./-]*\w/g) ?? []).filter((path) => !made.includes(path))
      : []),
    ...[said, ...own].flatMap(datesIn),
    ...first,
    ...(typeof schema.default === 'string' ? [schema.default] : []),
    ...(schema.examples ?? []),
    ...(own.some((text) => /json/i.test(text)) ? jsonTexts([said, ...own], fresh) : []),
    ...[said, ...own].flatMap(quotedIn).slice(0, 8),
    ...others.slice(0, 3),
    hasAny(words, 'table') ? 'items' : SEED_WORDS[0],
    padded(120),
    FORMATS[format] ?? fresh,
  ]
  const fits = (value: unknown): boolean =>
    typeof value !== 'string' ||
    /\{\{(?!cwd)/.test(value) ||
    (value.replace('{{cwd}}', '').length >= minLength &&
      attempt(() => new RegExp(schema.pattern ?? '').test(value.replace('{{cwd}}', '/w'))) !== false)
  return all.some(fits) ? all.filter(fits) : all
}

function numbers(
  { minimum = -Infinity, maximum = Infinity, default: usual }: Schema,
  words: string[],
  situation: GuessContext,
): unknown[] {
  const isAmount = hasAny(words, 'amount value price quantity total size width height')
  const { likely } = knownFor(words, 'number', situation)
  const all = [
    ...(namesId(words) ? likely : []),
    // What expires in the course of a run would make each run differ.
    ...(hasAny(words, 'ttl expire expiry expiration') ? [3600] : []),
    ...(isAmount ? [situation.serial] : []),
    usual ?? 1,
    1,
    0,
    2,
    maximum,
    minimum,
    ...likely,
  ]
  return [
    ...all.filter((value) => Number.isFinite(value) && Number(value) >= minimum && Number(value) <= maximum),
    Math.min(Math.max(1, minimum), maximum),
  ]
}

/** `name` is the nearest key. */
export function candidatesFor(schema: Schema, type: string, name: string, situation: GuessContext): unknown[] {
  const words = splitWords(name)
  const isWanted =
    hasAny(words, 'confirm force overwrite create') || (schema.default ?? !hasAny(words, 'dry preview new')) === true
  const all =
    schema.const !== undefined
      ? [schema.const]
      : schema.enum?.length
        ? schema.enum
        : type === 'boolean'
          ? [isWanted, !isWanted]
          : type === 'number' || type === 'integer'
            ? numbers(schema, words, situation)
            : texts(schema, words, situation)
  return [...new Map(all.map((value) => [stringify(value), value])).values()]
}
