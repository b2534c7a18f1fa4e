// What a program's error says of the reply that it could not use.
import { isRecord, listIn, parseJson } from '@dsh-chaos/core/internal'
import { FORMATS } from '../words.ts'
import { kindFor, type Kind, type Path } from './json.ts'

/** Either a value, or any of a kind. With neither, the key's name decides. */
export interface Want {
  kind?: Kind
  value?: unknown
}

export type Complaint =
  /** From a validator. Its paths start at what it was given, which may be a part of the reply. */
  | { type: 'invalid'; fields: (Want & { path: Path })[] }
  /** Some object lacks this key. */
  | ({ type: 'missing'; key: string } & Want)
  /** A value that it does not name is absent. It is of this kind, and may need this key. */
  | { type: 'absent'; kind: Kind; key?: string }
  /** A value that it does not name is of the wrong kind. */
  | { type: 'mistyped'; from: Kind; to: Kind }

/** In the words of zod, pydantic, Python and Go. */
const KINDS: [Kind, RegExp][] = [
  ['array', /^(array|list|tuple|set|\[\])/],
  ['number', /^(u?int|float|number|decimal)/],
  ['boolean', /^bool/],
  ['string', /^str/],
  ['null', /^(null|none)/i],
]
const kindNamed = (name: string): Kind => KINDS.find(([, words]) => words.test(name))?.[0] ?? 'object'

const PYTHON_LIST = 'append extend'
const PYTHON_TEXT = 'lower upper strip startswith endswith encode'

/** Of the value that has this property. */
function ownerOf(property: string): Kind {
  const isIn = (names: string): boolean => names.split(' ').includes(property)
  if (/^\d+$|^Symbol/.test(property) || isIn(PYTHON_LIST)) return 'array'
  if (property in Array.prototype && !isIn('keys values entries toString')) return 'array'
  return (property in String.prototype && property !== 'link') || isIn(PYTHON_TEXT) ? 'string' : 'object'
}

function formatted(format: string): Want | undefined {
  const name = /url|uri/i.test(format)
    ? 'uri'
    : /date.?time/i.test(format)
      ? 'date-time'
      : /email|uuid|date/i.exec(format)?.[0].toLowerCase()
  return name ? { value: FORMATS[name] } : undefined
}

function zodIssue(issue: unknown, base: Path = []): (Want & { path: Path })[] {
  if (!isRecord(issue) || !Array.isArray(issue.path)) return []
  const path = [...base, ...(issue.path as Path)]
  const { code, expected, options, values, validation, format, type, origin, minimum } = issue
  const branches = [
    ...listIn(issue.unionErrors).map((one) =>
      listIn((one as { issues?: unknown }).issues).flatMap((own) => zodIssue(own, base)),
    ),
    ...listIn(issue.errors).map((one) => listIn(one).flatMap((own) => zodIssue(own, path))),
  ].filter(({ length }) => length > 0)
  if (branches.length > 0) return branches[0]!
  const [choice] = [...listIn(options ?? values), ...(code === 'invalid_literal' ? [expected] : [])]
  const [, quoted] = /^'([^']*)'/.exec(String(expected)) ?? []
  if ((choice ?? quoted) !== undefined) return [{ path, value: choice ?? quoted }]
  if (code === 'too_small')
    return (type ?? origin) === 'array'
      ? [{ path: [...path, 0], kind: 'object' }]
      : [{ path, value: (type ?? origin) === 'string' ? 'a'.repeat(Number(minimum)) : Number(minimum) + 1 }]
  return [{ path, ...(formatted(String(validation ?? format ?? expected)) ?? { kind: kindNamed(String(expected)) }) }]
}

/** They may stand inside a sentence, or inside a string of other JSON. */
function zodIssues(text: string): unknown[] | undefined {
  const start = text.search(/\[\s*\{\s*"(code|expected|received|origin|validation)"/)
  for (let end = text.length; start >= 0 && (end = text.lastIndexOf(']', end - 1)) > start;) {
    const issues = parseJson(text.slice(start, end + 1))
    if (issues) return listIn(issues)
  }
  return undefined
}

const readPath = (text: string): Path =>
  (text.match(/[^.[\]]+/g) ?? []).map((key) => (/^\d+$/.test(key) ? Number(key) : key))

function validatorFields(raw: string, text: string): (Want & { path: Path })[] {
  const ofPydantic = [...text.matchAll(/^(\S+)\n {2}(.*?) ?\[type=(\w+)/gm)].map(([, path, words, type]) => {
    const [, choice] = /^Input should be '([^']*)'/.exec(words!) ?? []
    const own = readPath(path!)
    const kind = type === 'missing' ? kindFor(String(own.at(-1))) : kindNamed(type!)
    return { path: own, ...(choice ? { value: choice } : (formatted(type!) ?? { kind })) }
  })
  const inWords = [...text.matchAll(/expected (\w+), received \w+\s+(?:→ )?at "?([\w.[\]]+)/gi)]
  const ofGo = [...text.matchAll(/into Go struct field \w*\.([\w.]+) of type (\S+)/g)]
  return [
    ...(
      zodIssues(raw) ??
      zodIssues(raw.replace(/\\([\\"n])/g, (_, char: string) => (char === 'n' ? ' ' : char))) ??
      []
    ).flatMap((issue) => zodIssue(issue)),
    ...ofPydantic,
    ...inWords.map(([, kind, path]) => ({ path: readPath(path!), kind: kindNamed(kind!) })),
    ...ofGo.map(([, path, kind]) => ({ path: readPath(path!), kind: kindNamed(kind!) })),
  ]
}

type Reading = [pattern: RegExp, read: (...groups: string[]) => Complaint[]]

const absent = (property: string): Complaint => {
  const kind = ownerOf(property)
  return {
    type: 'absent',
    kind,
    key: kind === 'object' && !/^(get|keys|items|values)$/.test(property) ? property : undefined,
  }
}
/** `name` is that of a key, or only of a variable. */
const notA = (name: string | undefined, kind: Kind): Complaint[] => [
  ...(name ? [{ type: 'missing', key: name, kind } as const] : []),
  ...(['object', 'string', 'array'] as const).flatMap((from): Complaint[] =>
    from === kind ? [] : [{ type: 'mistyped', from, to: kind }],
  ),
  { type: 'absent', kind },
]

const READINGS: Reading[] = [
  [
    /Cannot destructure property '(\w+)' of '[^']*?(\w+)'/,
    (key, owner) => [{ type: 'missing', key: owner, kind: 'object' }, absent(key)],
  ],
  [/Cannot read properties of (?:undefined|null) \(reading '([^']+)'\)/, (property) => [absent(property)]],
  [/(?:(\w+)|\))\??\.(\w+) is not a function/, (name, method) => notA(name, ownerOf(method))],
  [
    /'(\w+)' object has no attribute '(\w+)'/,
    (type, name) =>
      type === 'NoneType'
        ? [absent(name)]
        : [
            { type: 'mistyped', from: kindNamed(type), to: ownerOf(name) },
            { type: 'missing', key: name },
          ],
  ],
  [
    /'NoneType' object is not (subscriptable|iterable)/,
    (use) => [{ type: 'absent', kind: use === 'iterable' ? 'array' : 'object' }],
  ],
  [/(?:(\w+)|\)) is not iterable/, (name) => notA(name, 'array')],
  [/Cannot convert undefined or null to object/, () => [{ type: 'absent', kind: 'object' }]],
  [
    /(string|list) indices must be integers/,
    (type) => [
      { type: 'mistyped', from: kindNamed(type), to: 'object' },
      { type: 'mistyped', from: 'object', to: 'array' },
    ],
  ],
  [/index out of range/, () => [{ type: 'absent', kind: 'object' }]],
  [
    /cannot unmarshal (\w+) into Go value of type (\S+)/,
    (from, to) => [{ type: 'mistyped', from: kindNamed(from), to: kindNamed(to) }],
  ],
  [
    /(?:KeyError\(?:? ?|^|: )0\)?$|unhashable type: 'slice'|slice\(/m,
    () => [{ type: 'mistyped', from: 'object', to: 'array' }],
  ],
  // Python shows a `KeyError` as its key alone.
  [/(?:KeyError\W{0,3}|^|: )'(\w+)'\)?"?\}?$/m, (key) => [{ type: 'missing', key }]],
  [
    /(?:missing|no|lacks|without)(?: required)?(?: field| key| property)? ['"`](\w+)['"`]|['"`](\w+)['"`] (?:is (?:missing|required)|not found) in/i,
    (one, other) => [{ type: 'missing', key: one || other }],
  ],
  [/\b(?:[Nn]o|[Mm]issing) ([a-z]+(?:_[a-z]+|[A-Z][a-z]+)+)\b/, (key) => [{ type: 'missing', key }]],
]

/** The likeliest reading comes first. */
export function readComplaints(reply: string): Complaint[] {
  const raw = reply.slice(0, 200_000)
  const text = raw.replace(/\\n/g, '\n').replace(/\\"/g, '"')
  const fields = validatorFields(raw, text)
  const read = READINGS.flatMap(([pattern, complaints]) => {
    const match = pattern.exec(text.slice(0, 5000))
    return match ? complaints(...match.slice(1)) : []
  })
  return fields.length > 0 ? [{ type: 'invalid', fields }, ...read] : read
}
