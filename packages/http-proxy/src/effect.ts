// What an HTTP request does, and what its reply says of that.
import { compileGlob, hashText, isRecord, type Applied, type Effect } from '@dsh-chaos/core/internal'
import type { Service } from '@dsh-chaos/scenario/internal'
import { idempotencyKey } from './credentials.ts'
import type { HttpRequest } from './message.ts'

/** GraphQL sends its reads by POST too. */
const isQuery = (body: unknown): boolean =>
  isRecord(body) &&
  typeof body.query === 'string' &&
  /^\s*(query\b[^]*)?\{/.test(body.query) &&
  !/\bmutation\b/.test(body.query)

/** A request to an MCP server has no effect of its own: that belongs to the tool call that it carries. */
export function requestEffect(
  { isMcp, repeatable = [] }: Service,
  request: HttpRequest,
  spellings: [name: string, ...others: string[]],
  content: unknown,
): Effect {
  const { method } = request
  const key = idempotencyKey(request)
  const changesNothing =
    isMcp ||
    /^(GET|HEAD|OPTIONS)$/.test(method) ||
    repeatable.some((glob) => spellings.some(compileGlob(glob))) ||
    (/graphql/i.test(spellings[0]) && isQuery(content))
  return {
    kind: changesNothing ? 'read' : method === 'DELETE' ? 'delete' : 'write',
    isIdempotent: method !== 'POST' && method !== 'PATCH',
    key: key && hashText(key),
  }
}

/** A service that fails may have done the work first. */
export const appliedBy = (status: number): Applied => (status < 400 ? 'yes' : status < 500 ? 'no' : 'unknown')
