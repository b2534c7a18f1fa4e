// Shared with the other dsh-chaos packages. Not a promised interface.
export { interceptPrograms } from './proxy.ts'
