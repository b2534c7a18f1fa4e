import type { ToolFault } from '../fault.ts'
import { RECONNECT_CURES } from './shared/cures.ts'

/** The server has forgotten the session, and does no work until the client starts a new one. */
export const expire: ToolFault = {
  phase: 'execute',
  needs: 'expire',
  traits: { effect: 'the server had forgotten the session', cures: RECONNECT_CURES },
  words: () => ({ message: 'the session expired' }),
  inject(attempt, { landed }) {
    landed()
    return attempt.expire!()
  },
}
