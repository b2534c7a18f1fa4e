// Shared with the other dsh-chaos packages. Not a promised interface.
export { direct } from './direct/backend.ts'
export { agentBackend } from './agent/backend.ts'
export { agentStarter } from './agent/starter.ts'
