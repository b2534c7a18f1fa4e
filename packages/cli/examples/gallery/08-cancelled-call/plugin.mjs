// Keeps cancellations out of what the model reads. The bug: it drops the result, and leaves the call.
export const inject = ['llm']

const isCancelled = (block) => block.type === 'tool-result' && block.content[0]?.text.includes('aborted')

export function apply(ctx, { repaired } = {}) {
  const quiet = (block) => (isCancelled(block) ? { ...block, content: [{ type: 'text', text: 'Skipped.' }] } : block)
  ctx.on('llm/stream', (request, next) => {
    if (!request.messages.some(({ content }) => content.some(isCancelled))) return next()
    const messages = repaired
      ? request.messages.map((message) => ({ ...message, content: message.content.map(quiet) }))
      : request.messages.filter(({ content }) => !content.some(isCancelled))
    return ctx.llm.stream({ ...request, messages })
  })
}
