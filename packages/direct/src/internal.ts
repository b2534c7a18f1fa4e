// Shared with the other dsh-chaos packages. Not a promised interface.
export { direct } from './backend.ts'
export { DIRECT_STARTER } from './starter.ts'
