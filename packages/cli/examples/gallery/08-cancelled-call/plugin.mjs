// Keeps cancellations out of what the model reads. The bug: it drops the result, and leaves the call.
export const inject = ['llm']

const isCancelled = ({ source, content }) => source.kind === 'tool' && JSON.stringify(content).includes('aborted')

/** Some releases put a result's text in a block of its own. */
const quiet = (block) =>
  block.content ? { ...block, content: block.content.map(quiet) } : { ...block, text: 'Skipped.' }

export function apply(ctx, { repaired } = {}) {
  ctx.on('llm/stream', (request, next) => {
    if (!request.messages.some(isCancelled)) return next()
    const messages = repaired
      ? request.messages.map((message) => (isCancelled(message) ? quiet(message) : message))
      : request.messages.filter((message) => !isCancelled(message))
    return ctx.llm.stream({ ...request, messages })
  })
}
