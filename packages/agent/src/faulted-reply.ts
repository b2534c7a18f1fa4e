// Takes one request through the pipeline, and says what is then to be sent.
import type { RecordedCall } from '@dsh-chaos/backend/internal'
import type { AttemptLog, ModelReply } from '@dsh-chaos/core/internal'
import type { Block, Exchange } from '@dsh-chaos/model-endpoint/internal'
import type { Delivery } from './deliver.ts'
import type { Journal } from './journal.ts'
import { replyWith, type Made } from './model-source.ts'
import type { Supervisor } from './supervisor.ts'

export interface FaultOptions {
  journal: Journal
  supervisor: Supervisor
}

export interface FaultedReply extends Pick<Delivery, 'reply' | 'ending' | 'finish'> {
  /** What the model gave, if it was asked. */
  real?: Made
  log?: AttemptLog
}

function asModelReply(real: Made): ModelReply {
  if ('failure' in real) return { blocks: [], ending: { kind: 'failed' } }
  return { blocks: real.reply.blocks, ending: { kind: real.reply.outOfTokens ? 'length' : 'complete' } }
}

/** `ask` gets the real reply, and is told whether that will stay as it is. */
export async function faultedReply(
  { journal, supervisor }: FaultOptions,
  exchange: Exchange,
  call: RecordedCall,
  ask: (isUntouched: boolean) => Promise<Made>,
): Promise<FaultedReply> {
  let real: Made | undefined
  let asItCame: ModelReply | undefined
  const proceed = async (isUntouched = false): Promise<ModelReply> =>
    (asItCame = asModelReply((real = await ask(isUntouched))))
  const attempt = {
    signal: exchange.closed,
    disposed: journal.over,
    proceed: () => proceed(),
    ...supervisor.abilities(),
  }
  const { reply: injected, log } = await journal.pipeline.ask(call, attempt)
  if (!injected) log?.started()
  const sent = injected ?? (await proceed(true))
  const { blocks, ending } = sent
  const reply = { ...(real && 'reply' in real ? real.reply : replyWith(exchange, [])), blocks: blocks as Block[] }
  const common = { reply, real, log, finish: sent === asItCame ? real?.finish : undefined }
  if (ending.kind === 'failed') {
    const { failure, retryAfterMs } = real as Extract<Made, { failure: object }>
    return { ...common, ending: { kind: 'refused', ...failure, retryAfterMs } }
  }
  return { ...common, ending }
}
