// Shared with the other dsh-chaos packages. Not a promised interface.
export { startProgramProxy, type ProgramProxy } from './proxy.ts'
