// Shared with the other dsh-chaos packages. Not a promised interface.
export { direct } from './backend.ts'
export { listServer } from './list.ts'
export { DIRECT_STARTER, serverStarter, whyHeldBack } from './starter.ts'
