import type { HttpRequest } from './message.ts'

/** A UUID, a hash, a token, a time, or an id such as `re_3MtwBwLkdIwHu7ix`. */
export const isGenerated = (segment: string): boolean =>
  /[\da-f]{8}-[\da-f]{4}-|\d{10}/i.test(segment) ||
  (segment.match(/[a-z\d]{12,}/gi) ?? []).some(
    (word) => /\d[a-z]+\d|\d{3}/i.test(word) || (word.match(/[A-Z]/g) ?? []).length * 3 > word.length,
  )

/**
 * What reports call a request, such as `GET /refunds/{id}`. It is the same in every run, and has neither the query nor
 * any part of the path that could be a credential.
 */
export function requestName({ method, path }: Pick<HttpRequest, 'method' | 'path'>): string {
  const segments = path.split('?', 1)[0]!.split('/')
  const named = segments.map((segment) => (isGenerated(segment) ? '{id}' : segment.replaceAll('*', '%2A')))
  return `${method} ${named.join('/')}`.slice(0, 256)
}

/** The ways in which a glob may spell a request: by its name, with its operation or without, its path, or its path and query. */
export function requestSpellings(
  request: Pick<HttpRequest, 'method' | 'path'>,
  operation?: string,
): [name: string, ...others: string[]] {
  const { method, path } = request
  const name = requestName(request)
  return [
    operation ? `${name} ${operation}`.slice(0, 256) : name,
    name,
    `${method} ${path.split('?', 1)[0]}`,
    `${method} ${path}`,
  ]
}
