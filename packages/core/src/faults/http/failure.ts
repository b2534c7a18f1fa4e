import type { Injection, Outcome } from '../../fault.ts'

const PHRASES: Record<number, string> = {
  401: 'Unauthorized',
  403: 'Forbidden',
  429: 'Too many requests',
  503: 'Service unavailable',
  504: 'Gateway timeout',
}

export const CONNECTION_DROPPED = { code: 'CONNECTION_DROPPED', message: 'the connection was dropped' }

/** With no status, the connection drops. */
export function httpWords(status: number | undefined): { code: string; message: string } {
  if (status === undefined) return CONNECTION_DROPPED
  const message = PHRASES[status] ?? (status < 500 ? 'The request was refused' : 'Internal server error')
  return { code: `HTTP_${status}`, message }
}

export function httpFailure({ code, message, rule, landed }: Injection, status: number | undefined): Outcome {
  landed()
  const { retryAfterMs, headers, json, text } = rule
  return { ok: false, code, message, status, retryAfterMs, reply: { headers, json, text } }
}
