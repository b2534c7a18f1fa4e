// Stops a turn that keeps failing. The bug: it does not count calls that were refused for their arguments.
export function apply(ctx, { repaired } = {}) {
  let failures = 0
  ctx.on('tools/result', (exec, { isError, error }) => {
    if (isError && (repaired || error.info?.code !== 'INVALID_ARGS')) failures++
  })
  ctx.on('agent/pre-step', (step, next) => (failures >= 3 ? { kind: 'reject' } : next()))
}
