// Shared with the other dsh-chaos packages. Not a promised interface.
export { openMailbox, readMail, type Mailbox } from './mailbox.ts'
export { findProgram, missingProgram, startDatabase } from './databases.ts'
export type { Database } from './database.ts'
