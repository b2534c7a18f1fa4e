import type { Injection, ModelAttempt, ModelReply, ReplyEnding } from '../../fault.ts'
import type { Moment } from '../../rule.ts'

/** Ends a reply as `ending` says. Unless that is at its start, it first gets the real reply, to send a part of it. */
export async function cutShort(
  attempt: ModelAttempt,
  { landed, missed }: Injection,
  ending: Extract<ReplyEnding, { at: Moment }>,
): Promise<ModelReply> {
  const real = ending.at === 'start' ? undefined : await attempt.proceed()
  if (real?.ending.kind === 'failed') {
    missed('the model call failed by itself')
    return real
  }
  landed()
  return { blocks: real?.blocks ?? [], ending }
}
