export const LOST_REPLY_CURE =
  'The first try had worked. Send one idempotency key with every try: looking before the retry cures a lost reply, but not a late commit.'

export const RESTART_CURE =
  'The work had been done when the agent was killed. Store an idempotency key before the call, and send the same one after a restart.'
