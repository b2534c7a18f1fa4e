// A stand-in's first answer to a request: the least that its protocol, or its OpenAPI file, allows.
import { Kind as Node, parse, type DocumentNode, type SelectionSetNode } from 'graphql/language/index.js'
import { makeValue, type AskedRequest } from '@dsh-chaos/backend/internal'
import { attempt, compileGlob, isRecord, resolveSchema } from '@dsh-chaos/core/internal'
import { FORMATS } from '../words.ts'
import { kindFor, valueAt, valueFor, type Kind } from './json.ts'

/** With ten digits, a request's name shows it as `{id}`. */
const newId = (serial: number): string => `${1_000_000_000 + serial}{{count}}`

function selected({ selections }: SelectionSetNode, document: DocumentNode, serial: number, depth = 0): object {
  const parts = selections.map((one): object => {
    if (one.kind === Node.FIELD) {
      const key = (one.alias ?? one.name).value
      const kind = kindFor(key)
      if (!one.selectionSet) return { [key]: valueFor(kind === 'object' ? 'string' : kind, key, serial) }
      const inner = selected(one.selectionSet, document, serial, depth)
      const isConnection = 'nodes' in inner || 'edges' in inner
      return { [key]: /errors$/i.test(key) ? [] : kind === 'array' && !isConnection ? [inner] : inner }
    }
    const fragment =
      one.kind === Node.INLINE_FRAGMENT
        ? one
        : document.definitions.find((own) => own.kind === Node.FRAGMENT_DEFINITION && own.name.value === one.name.value)
    return fragment && 'selectionSet' in fragment && depth < 5
      ? selected(fragment.selectionSet, document, serial, depth + 1)
      : {}
  })
  return Object.assign({}, ...parts) as object
}

function graphqlData(text: string, serial: number): object {
  const document = attempt(() => parse(text))
  const operation = document?.definitions.find((one) => one.kind === Node.OPERATION_DEFINITION)
  return operation ? selected(operation.selectionSet, document!, serial) : {}
}

/** The paths of such a file leave out the start that its server's address has. */
function documented(openapi: unknown, { name }: AskedRequest, serial: number): unknown {
  const [method = '', path = ''] = name.split(' ')
  const fits = (template: string): boolean => {
    const parts = template.split('/').slice(1)
    return path
      .split('/')
      .slice(-parts.length)
      .every((part, at) => compileGlob(parts[at]!.replace(/\{.*?\}/g, '*'))(part))
  }
  const literal = (template: string): number => template.replace(/\{.*?\}/g, '').length
  const responses = Object.keys(Object(valueAt(openapi, ['paths'])) as object)
    .filter(fits)
    .sort((a, b) => literal(b) - literal(a))
    .map((template) => valueAt(openapi, ['paths', template, method.toLowerCase(), 'responses']))
    .find(isRecord)
  const response = resolveSchema(
    Object.entries(responses ?? {}).find(([status]) => status.startsWith('2'))?.[1],
    openapi,
  )
  const schema = valueAt(response, ['content', 'application/json', 'schema']) ?? valueAt(response, ['schema'])
  if (!isRecord(schema)) return undefined
  return makeValue(
    { ...(openapi as object), ...resolveSchema(schema, openapi), ...(schema.type === 'array' && schema) },
    {
      maxValues: 500,
      prefersNull: () => false,
      branch: ([first]) => first!,
      keys: ({ properties = {}, required = [] }, { depth }) =>
        Object.keys(properties).filter((key) => depth < 2 || required.includes(key)),
      length: () => 1,
      plain: (own, type, { name: key }) =>
        own.const ??
        own.enum?.[0] ??
        FORMATS[own.format ?? ''] ??
        valueFor(type === 'integer' ? 'number' : (type as Kind), key, serial),
    },
  )
}

export function firstBody(asked: AskedRequest, serial: number, openapi: unknown): unknown {
  if (asked.graphql) return { data: graphqlData(asked.graphql, serial) }
  if (asked.isRpc) return { jsonrpc: '2.0', result: {} }
  return documented(openapi, asked, serial) ?? (asked.isWrite ? { id: newId(serial) } : {})
}
