// Shared with the other dsh-chaos packages. Not a promised interface.
export { direct } from './direct/backend.ts'
export { agentBackend } from './agent/backend.ts'
export { agentStarter } from './agent/starter.ts'
export { listServer } from './direct/list.ts'
export { DIRECT_STARTER, serverStarter, whyHeldBack } from './direct/starter.ts'
export type { McpServer } from './mcp/servers.ts'
export { proxyStdio } from './mcp/standalone.ts'
export { unsupportedOn } from './mcp/support.ts'
