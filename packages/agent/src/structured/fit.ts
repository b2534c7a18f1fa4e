// Makes up a value that fits a JSON Schema, and that means what the script meant.
import { listIn, resolveSchema } from '@dsh-chaos/core/internal'
import { sample } from 'openapi-sampler'

/** `aside` is the answer to a router or a guardrail, which lets the work go on. */
export type Meaning = 'success' | 'giving up' | 'aside'

type Schema = Record<string, unknown>

const MAX_DEPTH = 8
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

  function valueOf(node: unknown, name: string, depth: number): unknown {
    const schema = resolved(node, root)
    const options = listIn(schema.enum)
    if ('const' in schema) return schema.const
    if (options.length > 0) {
      const having = (mood: boolean | undefined): unknown => options.find((option) => isGood(option) === mood)
      return having(isWell) ?? having(undefined) ?? options[0]
    }
    if (depth > MAX_DEPTH) return null
    const branches = listIn(schema.anyOf ?? schema.oneOf).map((branch) => resolved(branch, root))
    const types = [schema.type, ...branches.map(({ type }) => type)].flat().map((type) => String(type).toLowerCase())
    // An error is there only if the script gives up, and any other part that may be absent only if it does not.
    if ((types.includes('null') || schema.nullable) && (depth > 2 || isWell === (isGood(name) === false))) return null
    const branch =
      branches.find(({ title }) => isGood(title) === isWell) ?? branches.find(({ type }) => type !== 'null')
    if (branch) return valueOf(branch, name, depth + 1)
    const type = types.find((one) => one !== 'null')
    if (type === 'boolean') return isGood(name) === undefined ? meaning === 'success' : isGood(name) === isWell
    if (type === 'array')
      return Array.from({ length: Number(schema.minItems ?? 0) }, () => valueOf(schema.items, name, depth + 1))
    if (type === 'string' && !schema.format && !schema.pattern)
      return text.slice(0, Number(schema.maxLength ?? Infinity)).padEnd(Number(schema.minLength ?? 0), '.')
    if (type !== 'object' && type !== 'undefined') return sample({ ...schema, type } as object, { quiet: true })
    const entries = Object.entries(schema.properties as Schema)
    if (entries.length === 0 && depth === 0 && type !== 'object') return { answer: text }
    const wanted = entries.filter(([key]) => depth === 0 || listIn(schema.required).includes(key))
    return Object.fromEntries(wanted.map(([key, inner]) => [key, valueOf(inner, key, depth + 1)]))
  }
  return valueOf(root, '', 0)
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
