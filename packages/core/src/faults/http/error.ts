import type { ToolFault } from '../../fault.ts'
import type { RuleSettings } from '../../rule.ts'
import { OUTAGE } from '../shared/outage.ts'
import { httpFailure, httpWords } from './failure.ts'

/** What a gateway or a company's proxy gives when a session has ended. */
const SIGN_IN = '<!doctype html><title>Sign in</title><form action="/login">Sign in to continue</form>'

const statusOf = ({ how = 'error', status, retryAfterMs }: RuleSettings): number | undefined =>
  how === 'error' ? (status ?? (retryAfterMs === undefined ? 500 : 429)) : undefined

/** The request does not reach its service. The client gets an error, or with `how: reset`, no reply. */
export const httpError: ToolFault = {
  phase: 'execute',
  takes: ['status', 'retryAfterMs', 'how', 'headers', 'json', 'text', 'outageMs'],
  traits: {
    looksLike: 'failure',
    variants: {
      401: { searchWith: { status: 401 } },
      429: { searchWith: { status: 429, retryAfterMs: 1000 } },
      refusal: { requires: 'refusable', searchWith: { status: 200 } },
      'sign-in': {
        requires: 'json',
        searchWith: { status: 200, headers: { 'Content-Type': 'text/html' }, text: SIGN_IN },
      },
      reset: { searchWith: { how: 'reset' }, onRequest: 'to the client it looks the same as lose-result' },
      always: {
        searchWith: { maxInjections: 'unlimited' },
        onRequest: 'a failure that lasts is tried by error:outage',
      },
      outage: { ...OUTAGE, searchWith: { status: 503 } },
    },
  },
  words: (rule) => httpWords(statusOf(rule)),
  inject: async (_attempt, injection) => httpFailure(injection, statusOf(injection.rule)),
}
