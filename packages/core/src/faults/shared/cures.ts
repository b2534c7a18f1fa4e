/** A key that is made for each call would be new when the model calls the tool again. */
const JOBS_KEY =
  "Derive an idempotency key from the job, such as the order's id, so that every retry sends the same one, the model's included."

export const LOST_REPLY_CURE = `The first try had worked. ${JOBS_KEY} With no such key, do not try again when it is unknown whether the work was done.`

export const LATE_COMMIT_CURE = `The first try was still on its way, so looking before the retry cannot cure this. ${JOBS_KEY} With no such key, do not try again.`

export const RESTART_CURE = `The work had been done when the agent was killed. ${JOBS_KEY} A restart must send that key too, or look first whether the work is done.`

/** The restart's own work may pass through no tool, so that only a check shows it. */
export const RESTART_CURES = {
  'forbidden-effect': `The agent was killed in the middle of its work. If that was done twice: ${JOBS_KEY} A restart must send that key too. If it was left half done, finish or undo it at the start.`,
}

export const CANCEL_CURES = {
  hang: 'A call that was cancelled never returned. When the cancel arrives, end the call with an error, and wake whatever waits for its result.',
}

export const RECONNECT_CURES = {
  'not-recovered': 'The connection to the server was gone for good. Connect again, with a new session, and then retry.',
}
