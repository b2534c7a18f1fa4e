// Connects to an MCP server afresh when it has forgotten the session. Stock DSH goes on with the old one.
export const inject = ['loader']

export function apply(ctx) {
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    if (!result.error?.message.includes('Session not found')) return result
    const serves = ({ fiber }) => exec.name.startsWith(`mcp__${fiber?.config?.serverName}__`)
    await [...ctx.loader.entries()].find(serves).fiber.restart()
    return result
  })
}
