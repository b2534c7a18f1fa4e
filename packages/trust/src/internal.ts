// Shared with the other dsh-chaos packages. Not a promised interface.
export type { Certificate } from './certificates.ts'
export { createTrust, type Trusted } from './trust.ts'
