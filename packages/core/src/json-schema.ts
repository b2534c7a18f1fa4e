import { isRecord, listIn } from './json.ts'

type Node = Record<string, unknown>

/** A schema may refer to itself. */
const MAX_DEPTH = 8

/** One node of the JSON Schema `root`, with what its `$ref` and `allOf` name merged into it. */
export function resolveSchema(node: unknown, root: unknown, depth = 0): Node {
  const { $ref, allOf, ...own }: Node = isRecord(node) && depth < MAX_DEPTH ? node : {}
  const steps = typeof $ref === 'string' ? $ref.split('/').slice(1) : undefined
  const target = steps?.reduce((inner, key) => (Object(inner) as Node)[key], root)
  const parts = [...[target, ...listIn(allOf)].map((base) => (base ? resolveSchema(base, root, depth + 1) : {})), own]
  const properties = parts.map((part) => part.properties).filter(isRecord)
  return Object.assign({}, ...parts, {
    ...(properties.length > 0 && { properties: Object.assign({}, ...properties) as Node }),
    required: parts.flatMap(({ required }) => listIn(required)),
  }) as Node
}
