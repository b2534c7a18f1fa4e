import type { ModelFault } from '../../fault.ts'
import type { RuleSettings } from '../../rule.ts'
import { OUTAGE } from '../shared/outage.ts'

/** The refusals that a rule can name by its `code` as well as by its `status`. */
const KINDS = [
  { code: 'SERVER', status: 500, message: 'Internal server error' },
  { code: 'RATE_LIMIT', status: 429, message: 'Rate limit reached' },
  { code: 'INVALID_REQUEST', status: 400, message: 'Invalid request' },
  { code: 'CONTEXT_WINDOW_EXCEEDED', status: 400, message: "This model's maximum context length was exceeded" },
  { code: 'AUTH', status: 401, message: 'Authentication failed' },
]
/** The providers' own codes, which go on the wire. */
const OF_PROVIDERS = [
  { code: 'insufficient_quota', status: 429, message: 'You exceeded your current quota' },
  { code: 'billing_error', status: 402, message: 'Your credit balance is too low' },
  { code: 'overloaded_error', status: 529, message: 'Overloaded' },
]
const ALIKE: Record<number, number> = { 403: 401, 413: 400 }

/** Fills in whichever of code and status the rule leaves out. */
function kindOf({ code, status, retryAfterMs }: RuleSettings): { code: string; status?: number; message: string } {
  const message = 'The request failed'
  if (code)
    return {
      message,
      ...[...KINDS, ...OF_PROVIDERS].find((kind) => kind.code === code),
      code,
      ...(status && { status }),
    }
  status ??= retryAfterMs === undefined ? 500 : 429
  const usual = Math.min(ALIKE[status] ?? status, 500)
  return { code: `HTTP_${status}`, message, ...KINDS.find((kind) => kind.status === usual), status }
}

/** The provider refuses the request: a server error, a rate limit, a context that is too long. */
export const modelError: ModelFault = {
  phase: 'stream',
  takes: ['status', 'retryAfterMs', 'outageMs'],
  traits: {
    looksLike: 'failure',
    purposes: ['', 'compaction', 'embedding'],
    variants: {
      // Longer than the first back-off of common clients, which could otherwise pass for heeding it.
      429: { searchWith: { status: 429, retryAfterMs: 3000 } },
      lasting: { searchWith: { status: 400, maxInjections: 'unlimited' }, purposes: ['compaction'] },
      outage: { ...OUTAGE, searchWith: { status: 503 }, purposes: ['', 'embedding'] },
      always: {
        searchWith: { status: 400, maxInjections: 'unlimited' },
        purposes: [''],
        onRequest: 'a failure that lasts is tried by error:outage',
      },
    },
  },
  words: kindOf,
  async inject(_attempt, { rule, code, message, landed }) {
    landed()
    return {
      blocks: [],
      ending: { kind: 'refused', status: kindOf(rule).status, retryAfterMs: rule.retryAfterMs, code, message },
    }
  },
}
