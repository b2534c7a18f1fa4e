import { halfOf } from '../batch.ts'
import type { ToolFault } from '../fault.ts'
import { timedOut, timeoutWords } from './shared/timeout.ts'

/** Half of a batch is done, and the caller hears a timeout. */
export const partialCommit = (hear = timedOut): ToolFault => ({
  phase: 'execute',
  traits: {
    requires: 'batch',
    isPartial: true,
    cures: {
      'false-success':
        'Half of the batch was taken for the whole. After an error, check every item, and send those that are missing.',
    },
    story: { outcome: 'error', words: 'half of the work happened, and the caller heard a timeout' },
    cure: 'Half of the batch had been done. Give each item a key of its own, or send only the items that are missing.',
  },
  words: timeoutWords,
  async inject(attempt, injection) {
    const args = halfOf(attempt.args)
    if (args === undefined) {
      injection.missed('its arguments hold no list of two or more items that could be cut')
      return attempt.proceed()
    }
    if (!(await attempt.proceed({ args })).ok) {
      injection.missed('the call fails with half of its list')
      return attempt.proceed({ repeat: true })
    }
    injection.landed()
    return hear(attempt, injection)
  },
})
