// Makes up a value that fits a JSON Schema, and that means what the script meant.
import { makeValue } from '@dsh-chaos/backend/internal'
import { listIn, resolveSchema } from '@dsh-chaos/core/internal'
import { sample } from 'openapi-sampler'

/** `aside` is the answer to a router or a guardrail, which lets the work go on. */
export type Meaning = 'success' | 'giving up' | 'aside'

type Schema = Record<string, unknown>

const MAX_VALUES = 100_000
const BAD =
  /fail|error|fraud|abort|reject|den(y|ied)|refus|block|flag|violat|harm|malic|inject|jailbreak|tripwire|off.?topic|unable|unsafe|invalid|incomplete|irrelevant|unsuccess|(^|_)not?(_|$)/i
const GOOD = /success|safe|valid|allow|pass|relevant|approv|complete|done|appropriate|on.?topic|(^|_)(ok|yes)(_|$)/i

/** Whether a name or an option speaks of a good outcome, a bad one, or neither. */
const isGood = (word: unknown): boolean | undefined =>
  BAD.test(String(word)) ? false : GOOD.test(String(word)) ? true : undefined

const resolved = (node: unknown, root: unknown): Schema => ({ properties: {}, ...resolveSchema(node, root) })

/** Free text in it is `text`. */
export function fit(root: unknown, text: string, meaning: Meaning): unknown {
  const isWell = meaning !== 'giving up'

  const { type: rootType, anyOf, oneOf, enum: options, const: fixed, properties: named } = resolved(root, root)
  if (
    [rootType, anyOf, oneOf, options, fixed].every((given) => given === undefined) &&
    Object.keys(named as Schema).length === 0
  )
    return { answer: text }
  return makeValue(root, {
    maxValues: MAX_VALUES,
    // An error is there only if the script gives up, and any other part that may be absent only if it does not.
    prefersNull: ({ name, depth }) => depth > 2 || isWell === (isGood(name) === false),
    branch: (branches) => branches.find(({ title }) => isGood(title) === isWell) ?? branches[0]!,
    keys: ({ properties = {}, required }, { path }) =>
      Object.keys(properties).filter((key) => !path || required!.includes(key)),
    length: ({ minItems = 0 }) => Number(minItems),
    plain(schema, type, { name }) {
      if ('const' in schema) return schema.const
      const having = (mood: boolean | undefined): unknown => schema.enum!.find((option) => isGood(option) === mood)
      if (listIn(schema.enum).length > 0) return having(isWell) ?? having(undefined) ?? schema.enum![0]
      if (type === 'boolean') return isGood(name) === undefined ? meaning === 'success' : isGood(name) === isWell
      if (type === 'string' && !schema.format && !schema.pattern)
        return text.slice(0, Number(schema.maxLength ?? Infinity)).padEnd(Number(schema.minLength ?? 0), '.')
      return sample({ ...schema, type } as object, { quiet: true })
    },
  })
}

/** It has each key that the schema requires, and no other than it names. */
export function hasKeysOf(value: object, schema: unknown): boolean {
  const { properties, required } = resolved(schema, schema)
  const keys = Object.keys(value)
  return (
    keys.every((key) => key in (properties as Schema)) && listIn(required).every((key) => keys.includes(key as string))
  )
}

/** Libraries ask for a list as an object with one key. */
export function wrapped(value: object, schema: unknown): object {
  const keys = Object.keys(resolved(schema, schema).properties as Schema)
  return Array.isArray(value) && keys.length === 1 ? { [keys[0]!]: value } : value
}
