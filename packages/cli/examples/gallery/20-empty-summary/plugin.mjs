// Asks once more when the summary of a compaction fails. Stock DSH gives up on the turn.
export function apply(ctx) {
  ctx.on('llm/stream', async function* (request, next) {
    if (request.purpose !== 'compaction') return yield* next()
    const chunks = await Array.fromAsync(next())
    yield* chunks.at(-1).reason.failure ? next() : chunks
  })
}
