// Makes a call's arguments from its schema, and changes those that the server complains of.
import { makeValue, type Chooser, type ToolListing } from '@dsh-chaos/backend/internal'
import { isRecord, listIn, sample, stringify } from '@dsh-chaos/core/internal'
import { candidatesFor, type GuessContext } from './candidates.ts'
import { guessRole, splitWords } from './words.ts'

const MAX_VALUES = 300
const MAX_ITEMS = 20
const MAX_OMITTED = 4

/** A place where there is a choice: of a value, of a branch, or of whether to give an optional key. */
interface Field {
  path: string
  name: string
  options: number
  value?: unknown
  isAbsent?: boolean
}

/** By a field's path, which of its options is taken. Default: the first. */
type Choices = Map<string, number>

/** The keys that errors ask for, and that the schema does not have. */
function omittedKeys({ tool, errors }: GuessContext): string[] {
  const named =
    /(?:missing|required)(?: required)?(?: (?:argument|field|parameter|property|key)s?)?:? ['"`](\w+)['"`]|(?:argument|field|parameter|property|key):? (\w+)$|['"`](\w+)['"`] is (?:a )?(?:required|missing)|^(\w+)\n {2}Field required|(?:KeyError: |^|: )'(\w+)'$/gim
  const listed = stringify(tool.inputSchema)
  const keys = errors.flatMap((text) => [...text.matchAll(named)].map((match) => match.slice(1).find(Boolean)!))
  return [...new Set(keys)].filter((key) => !listed.includes(`"${key}":`)).slice(0, MAX_OMITTED)
}

/** It does not say which object lacks them, so each gets them. */
function withKeys(schema: unknown, keys: string[]): unknown {
  if (Array.isArray(schema)) return schema.map((one) => withKeys(one, keys))
  if (!isRecord(schema) || keys.length === 0) return schema
  const own = Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, withKeys(value, keys)]))
  if (schema.type !== 'object') return own
  const any = { anyOf: [{ type: 'string' }, { type: 'integer' }, { type: 'boolean' }] }
  const properties = { ...(own.properties as object), ...Object.fromEntries(keys.map((key) => [key, any])) }
  return { ...own, properties, required: [...listIn(schema.required), ...keys] }
}

function build(situation: GuessContext, choices: Choices): { args: Record<string, unknown>; fields: Field[] } {
  const fields: Field[] = []
  function choose<T>(path: string, name: string, options: T[]): T {
    const value = options[(choices.get(path) ?? 0) % options.length]!
    fields.push({ path, name, options: options.length, value, isAbsent: path.endsWith('?') && !value })
    return value
  }

  // A tool with several actions requires none of their arguments.
  const isPayload = (key: string): boolean =>
    guessRole(situation.tool) !== 'reads' &&
    /^(content|text|body|value)$/.test(key) &&
    stringify(situation.tool.inputSchema).includes('"enum"')

  const keys: Chooser['keys'] = ({ properties = {}, required = [] }, { path }) => {
    const named = Object.keys(properties)
    if (named.length === 0 && path) return [`key${situation.serial}`]
    // A nested object that requires nothing would say nothing.
    const isGiven = (key: string, at: number): boolean =>
      required.includes(key) ||
      choose(
        `${path}.${key}?`,
        key,
        (path && at === 0 && required.length === 0) || isPayload(key) ? [true, false] : [false, true],
      )
    return named.filter(isGiven)
  }

  const plain: Chooser['plain'] = (schema, type, { path, name }) => {
    const confirmed = fields.find(
      (field) => !field.path.endsWith('?') && `confirm,${String(splitWords(field.name))}` === String(splitWords(name)),
    )
    if (confirmed) return confirmed.value
    const options = candidatesFor(schema, type, name, situation)
    // `from` and `to` are not the same thing.
    const isTaken = (option: unknown): boolean =>
      typeof option === 'string' && fields.some(({ value }) => value === option)
    return choose(
      path,
      name,
      options.toSorted((a, b) => Number(isTaken(a)) - Number(isTaken(b))),
    )
  }

  const args = makeValue(withKeys(situation.tool.inputSchema, omittedKeys(situation)), {
    maxValues: MAX_VALUES,
    prefersNull: () => false,
    branch: (branches, { path, name, depth }) => choose(`${path}|${depth}`, name, branches),
    length: ({ minItems = 1, prefixItems }) => Math.min(Math.max(minItems, prefixItems?.length ?? 1), MAX_ITEMS),
    keys,
    plain,
  })
  return { args: isRecord(args) ? args : {}, fields }
}

/** The fields that a reply speaks of: by their values, or else by their names. `filled` gives a value as it was sent. */
function blamed(fields: Field[], reply: string, filled: (text: string) => string): Field[] {
  const said = ` ${splitWords(reply).join(' ')} `
  const byValue = fields.filter(
    ({ value }) => typeof value === 'string' && value.length > 2 && reply.includes(filled(value)),
  )
  const byName = fields.filter(({ name }) => said.includes(` ${splitWords(name).join(' ')} `))
  const byWord = fields.filter(({ name }) =>
    splitWords(name).some((word) => word.length > 3 && said.includes(` ${word} `)),
  )
  const both = byValue.filter((field) => byName.includes(field) || byWord.includes(field))
  return [both, [...byValue, ...byName], byWord].find(({ length }) => length > 0) ?? []
}

/** What a try came to. With no `error`, the call was taken, and changed nothing. */
export interface Heard {
  error?: string
}

/** Yields arguments to try, none twice, and is told what the server made of each. It ends when it has no more. */
export function* guesses(
  situation: GuessContext,
  seed: string,
  filled: (text: string) => string,
): Generator<Record<string, unknown>, void, Heard> {
  const tried = new Set<string>()
  const turns = new Map<string, number>()
  let choices: Choices = new Map()
  let before: Choices = new Map()
  let draws = 0
  let idle = 0
  let last = ''
  let wasFull = false
  let heard: Heard = {}
  const random = (): number => sample(seed, situation.tool.name, draws++)
  const pickAny = (fields: Field[]): Field => fields[Math.floor(random() * fields.length)]!

  while (idle < 20) {
    const { args, fields } = build(situation, choices)
    const isNew = !tried.has(stringify(args))
    tried.add(stringify(args))
    idle = isNew ? 0 : idle + 1
    if (isNew) heard = yield args
    const { error } = heard
    if (isNew && error) situation.errors.push(error)
    // The error itself may have given a key or a value.
    if (isNew && !tried.has(stringify(build(situation, choices).args))) continue
    const open = fields.filter(({ options }) => options > 1)
    if (open.length === 0) return
    const named = error ? blamed(open, error, filled) : []
    // A change that the server did not notice, or that made it refuse, is mostly taken back.
    const isWorse =
      isNew && !!error && (tried.size > 1 && last === '' ? named.length === 0 : error === last && random() < 0.6)
    if (isWorse) choices = before
    else last = error ?? ''
    ;[before, choices] = [choices, new Map(choices)]
    const absent = open.filter(({ isAbsent }) => isAbsent)
    if (!error && !wasFull && absent.length > 0) {
      wasFull = true
      for (const { path } of absent) choices.set(path, (choices.get(path) ?? 0) + 1)
      continue
    }
    const { path, options } = pickAny(named.length > 0 && (tried.size < 4 || random() < 0.8) ? named : open)
    turns.set(path, (turns.get(path) ?? 0) + 1)
    choices.set(path, options === 2 ? (choices.get(path) ?? 0) + 1 : turns.get(path)!)
  }
}

/** For a tool that cannot be tried. */
export const firstGuess = (tool: ToolListing, all: ToolListing[]): Record<string, unknown> =>
  guesses({ tool, listing: stringify(all), known: [], serial: 1, errors: [] }, '', (text) => text).next().value ?? {}
