import type { Chunk, Injection, ModelFailure } from '../../fault.ts'

/** A stream that merely stops is taken for a whole answer, so a fault must end it the way an adapter would. */
export function failed(failure: ModelFailure): Chunk {
  return { type: 'finish', reason: { kind: 'error', failure } }
}

export function failureOf({ code, message }: Injection): ModelFailure {
  return { message, code: code ?? 'UNKNOWN' }
}

export const CANCELLED: Chunk = {
  type: 'finish',
  reason: { kind: 'aborted', failure: { message: 'request aborted by caller', code: 'ABORTED' } },
}

export async function collect(stream: AsyncIterable<Chunk>): Promise<Chunk[]> {
  const chunks: Chunk[] = []
  for await (const chunk of stream) chunks.push(chunk)
  return chunks
}
