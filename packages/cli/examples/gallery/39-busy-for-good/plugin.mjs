// Lets one request to the model run at a time. The bug: one that fails still counts as running.
export function apply(ctx, { repaired } = {}) {
  let isBusy = false
  ctx.on('llm/stream', async function* (request, next) {
    if (isBusy) throw new Error('another request is running')
    isBusy = true
    try {
      for await (const chunk of next()) {
        if (chunk.type === 'finish' && !chunk.reason.failure) isBusy = false
        yield chunk
      }
    } finally {
      if (repaired) isBusy = false
    }
  })
}
