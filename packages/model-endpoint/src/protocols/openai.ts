import type { ErrorObject } from 'openai/resources/shared'
import { newId, type ApiError, type Protocol } from './protocol.ts'

const CODES: Record<number, string> = { 401: 'invalid_api_key', 429: 'rate_limit_exceeded' }

export function openaiError({ status, message, code }: ApiError): { error: ErrorObject } {
  const type = status >= 500 ? 'server_error' : status === 429 ? 'requests' : 'invalid_request_error'
  const known = code === 'CONTEXT_WINDOW_EXCEEDED' ? 'context_length_exceeded' : CODES[status]
  return { error: { message, type, param: null, code: known ?? (status >= 500 ? 'server_error' : null) } }
}

/** What OpenAI's two APIs share. */
export const openai: Pick<Protocol, 'maker' | 'routes' | 'keyHeaders' | 'newCallId' | 'writeError'> = {
  maker: 'openai',
  routes: { '/models': () => ({ object: 'list', data: [] }) },
  keyHeaders: (key) => ({ authorization: `Bearer ${key}` }),
  newCallId: () => newId('call_'),
  writeError: openaiError,
}
