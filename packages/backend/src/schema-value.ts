// Makes a value that fits a JSON Schema. Wherever there is a choice, the caller's `Chooser` makes it.
import { listIn, resolveSchema } from '@dsh-chaos/core/internal'

const MAX_DEPTH = 8

/** The keywords of JSON Schema that are read. */
export interface Schema {
  type?: string | string[]
  nullable?: boolean
  title?: string
  description?: string
  const?: unknown
  enum?: unknown[]
  default?: unknown
  examples?: unknown[]
  format?: string
  pattern?: string
  minLength?: number
  maxLength?: number
  minimum?: number
  maximum?: number
  minItems?: number
  items?: Schema
  prefixItems?: Schema[]
  properties?: Record<string, Schema>
  additionalProperties?: Schema | boolean
  required?: string[]
  anyOf?: Schema[]
  oneOf?: Schema[]
}

/** Where a value stands. */
export interface Position {
  /** Such as `.items.0.id`. Empty for the whole. */
  path: string
  /** The nearest key that the schema names. */
  name: string
  depth: number
}

export interface Chooser {
  /** Past this many values, the rest are null. */
  maxValues: number
  /** Asked only where the schema allows null. */
  prefersNull(position: Position): boolean
  branch(branches: Schema[], position: Position): Schema
  keys(schema: Schema, position: Position): string[]
  length(schema: Schema): number
  /** For all that is no list or object, and for any `const` or `enum`. */
  plain(schema: Schema, type: string, position: Position): unknown
}

/** Gemini writes types in capitals. */
const declaredTypes = ({ type = [] }: Schema): string[] => [type].flat().map((name) => String(name).toLowerCase())

export function makeValue(root: unknown, chooser: Chooser): unknown {
  let values = 0

  function make(node: unknown, position: Position): unknown {
    const { anyOf, oneOf, ...schema } = resolveSchema(node, root) as Schema
    const { properties, items, prefixItems, description } = schema
    const { path, name, depth } = position
    const below = (step: string, key = name): Position => ({ path: path + step, name: key, depth: depth + 1 })
    const [declared] = declaredTypes(schema).filter((one) => one !== 'null')
    const type = declared ?? (properties || !path ? 'object' : items ? 'array' : 'string')
    if ('const' in schema || listIn(schema.enum).length > 0) return chooser.plain(schema, type, position)
    if (depth > MAX_DEPTH || ++values > chooser.maxValues) return null

    const all = listIn(anyOf ?? oneOf).map((branch) => resolveSchema(branch, root) as Schema)
    const branches = all.filter((branch) => String(declaredTypes(branch)) !== 'null')
    const allowsNull = schema.nullable || [schema, ...all].flatMap(declaredTypes).includes('null')
    if (allowsNull && ((!declared && branches.length === 0) || chooser.prefersNull(position))) return null
    if (branches.length > 0) return make({ allOf: [schema, chooser.branch(branches, position)] }, below(''))
    if (type === 'array')
      return Array.from({ length: chooser.length(schema) }, (_, at) =>
        make({ description, ...(prefixItems?.[at] ?? items) }, below(`.${at}`)),
      )
    if (type !== 'object') return chooser.plain(schema, type, position)
    const entry = (key: string): unknown =>
      properties && Object.hasOwn(properties, key)
        ? make(properties[key], below(`.${key}`, key))
        : make(schema.additionalProperties, below('.*'))
    return Object.fromEntries(chooser.keys(schema, position).map((key) => [key, entry(key)]))
  }

  return make(root, { path: '', name: '', depth: 0 })
}
