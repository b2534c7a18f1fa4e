import type { ToolFault } from '../fault.ts'

/** One read of a data file fails with EIO. */
export const readError: ToolFault = {
  phase: 'execute',
  takes: ['file'],
  needs: 'withReadError',
  traits: { effect: 'one read of a file failed', onlyWith: 'file', needsFreshAgent: true, testsTool: { tries: 1 } },
  words: () => ({ message: 'one read of a file failed' }),
  inject: (attempt, injection) => attempt.withReadError!(() => attempt.proceed(), injection),
}

/** Another process holds a SQLite file's write lock, for `delayMs` or until the call ends. */
export const locked: ToolFault = {
  phase: 'execute',
  takes: ['file', 'delayMs'],
  needs: 'withLockedDatabase',
  traits: { effect: 'its database was locked', onlyWith: 'database', needsFreshAgent: true, testsTool: { tries: 1 } },
  words: () => ({ message: 'the database was locked' }),
  inject: (attempt, injection) => attempt.withLockedDatabase!(() => attempt.proceed(), injection),
}
