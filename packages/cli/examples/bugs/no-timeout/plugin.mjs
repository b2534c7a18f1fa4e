// A tool that looks up the stock. The bug: it declares no timeout.
export const inject = ['tools']

export function apply(ctx, { repaired } = {}) {
  ctx.tools.register({
    name: 'lookup',
    description: 'Looks up the stock.',
    parameters: { type: 'object' },
    ...(repaired && { timeoutMs: 2000 }),
    output: { schema: { type: 'string' }, render: (args, text) => [{ type: 'text', text }] },
    execute: async () => 'in stock',
  })
}
