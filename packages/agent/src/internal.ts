// Shared with the other dsh-chaos packages. Not a promised interface.
export { agentBackend } from './backend.ts'
export { agentStarter } from './starter.ts'
