// Takes a request for embeddings through the pipeline.
import { wait } from '@dsh-chaos/core/internal'
import type { Incoming } from '@dsh-chaos/model-endpoint/internal'
import type { Journal } from './journal.ts'

/** Says whether a fault has answered it. */
export async function faultEmbeddings(
  journal: Journal,
  { protocol, body, closed, refuse }: Incoming,
): Promise<boolean> {
  const route = `${protocol.maker}/${typeof body.model === 'string' ? body.model : ''}`
  const { reply, log } = await journal.pipeline.ask(
    { target: 'model', tool: '', route, purpose: 'embedding', conversation: [] },
    { signal: closed, disposed: journal.over, proceed: async () => ({ blocks: [], ending: { kind: 'complete' } }) },
  )
  const ending = reply?.ending
  if (ending?.kind === 'refused') {
    const { status = 500, message, code, retryAfterMs } = ending
    refuse({ status, message, code: code ?? undefined }, retryAfterMs)
    log?.end({ ok: false, code: code ?? `HTTP_${status}` })
    return true
  }
  if (ending?.kind === 'stall' || ending?.kind === 'cancelled') {
    await wait(Infinity, closed)
    log?.end({ ok: false, code: 'TIMEOUT' })
    return true
  }
  if (!reply) log?.started()
  log?.end({ ok: true })
  return false
}
