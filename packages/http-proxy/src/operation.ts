// An API that takes every call at one address names its operation in a field.
import { isRecord } from '@dsh-chaos/core/internal'
import { getHeader, type HttpRequest } from './message.ts'

/** AWS names each operation that only reads with one of these. */
const AWS_READ = /^(Batch|Transact)?(Get|List|Describe|Query|Scan)(?![a-z])/
const STRINGS_AND_COMMENTS = /"""[^]*?"""|"(?:[^"\\]|\\.)*"|#.*/g

export interface Operation {
  name: string
  protocol: 'graphql' | 'aws' | 'rpc'
  /** Its protocol says so. */
  onlyReads: boolean
}

function graphqlOperation({ query, operationName }: Record<string, unknown>): Operation | undefined {
  const document = typeof query === 'string' ? query.replace(STRINGS_AND_COMMENTS, '') : ''
  if (!/^\s*((query|mutation|subscription|fragment)\b[^]*)?\{\s*[\w.]/.test(document)) return undefined
  const definitions = [
    ...document.matchAll(/(?:^|\})\s*(query|mutation|subscription)\b\s*(\w*)[^{]*\{\s*(?:\w+\s*:\s*)?(\w*)/g),
  ]
  const [, type, name, firstField] =
    definitions.find((found) => found[2] === operationName) ??
    definitions.find((found) => found[1] === 'mutation') ??
    definitions[0] ??
    []
  return { name: name || firstField || '', protocol: 'graphql', onlyReads: type !== 'mutation' }
}

function awsOperation(request: HttpRequest, content: unknown): Operation | undefined {
  const form = new URLSearchParams(typeof content === 'string' ? content : '')
  const name = getHeader(request, 'x-amz-target')?.split('.').at(-1) ?? (form.has('Version') && form.get('Action'))
  return name ? { name, protocol: 'aws', onlyReads: AWS_READ.test(name) } : undefined
}

/** JSON-RPC, and APIs that are built like it. */
function rpcOperation(body: Record<string, unknown>): Operation | undefined {
  const isCall = typeof body.method === 'string' && ['jsonrpc', 'params', 'args'].some((key) => key in body)
  return isCall ? { name: body.method as string, protocol: 'rpc', onlyReads: false } : undefined
}

/** `content` is the request's JSON or its text. */
export function findOperation(request: HttpRequest, content: unknown): Operation | undefined {
  const found =
    awsOperation(request, content) ??
    (isRecord(content) ? (rpcOperation(content) ?? graphqlOperation(content)) : undefined)
  return found && { ...found, name: found.name.replace(/[^\w/.]/g, '').slice(0, 60) }
}
