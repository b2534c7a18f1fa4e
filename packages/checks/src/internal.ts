// Shared with the other dsh-chaos packages. Not a promised interface.
export { checkStart, runChecks, type CheckPlace } from './checks.ts'
