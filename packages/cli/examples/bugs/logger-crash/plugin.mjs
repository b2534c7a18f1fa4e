// Counts errors by their code, off the hot path. The bug: a denial has no code.
export function apply(ctx, { repaired } = {}) {
  const counts = {}
  ctx.on('tools/result', (exec, { isError, error }) => {
    if (!isError) return
    queueMicrotask(() => {
      const { code } = repaired ? (error.info ?? { code: 'none' }) : error.info
      counts[code] = (counts[code] ?? 0) + 1
    })
  })
}
