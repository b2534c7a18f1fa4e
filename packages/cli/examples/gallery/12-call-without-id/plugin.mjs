// Turns a reply that holds a call with no id or name into an error that DSH retries, before it is stored.
export function apply(ctx) {
  ctx.on('llm/stream', async function* (request, next) {
    const chunks = []
    for await (const chunk of next()) chunks.push(chunk)
    if (!chunks.some(({ block }) => block?.type === 'tool-call' && !(block.id && block.name))) return yield* chunks
    yield { type: 'finish', reason: { kind: 'error', failure: { code: 'TRANSPORT', message: 'damaged tool call' } } }
  })
}
