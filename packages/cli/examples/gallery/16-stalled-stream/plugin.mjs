// Gives up on a model that is silent for two seconds. The bug: the first chunk switches the watchdog off.
const SILENT = {
  type: 'finish',
  reason: { kind: 'error', failure: { code: 'TIMEOUT', message: 'the model is silent' } },
}

async function within(ms, read) {
  let timer
  const silence = new Promise((resolve) => (timer = setTimeout(resolve, ms, { value: SILENT })))
  return Promise.race([read, silence]).finally(() => clearTimeout(timer))
}

export function apply(ctx, { repaired } = {}) {
  ctx.on('llm/stream', async function* (request, next) {
    const stream = next()[Symbol.asyncIterator]()
    let item = await within(2000, stream.next())
    while (!item.done) {
      yield item.value
      if (item.value === SILENT) return
      item = await (repaired ? within(2000, stream.next()) : stream.next())
    }
  })
}
