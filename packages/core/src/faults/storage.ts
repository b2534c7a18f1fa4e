import type { ToolFault } from '../fault.ts'

/** One read of a data file fails with EIO. */
export const readError: ToolFault = {
  phase: 'execute',
  takes: ['file'],
  needs: 'withReadError',
  traits: {
    effect: 'one read of a file failed',
    cures: {
      'lost-data':
        'A read failed, and the file was saved as if it had been empty. Only a missing file is empty; pass any other error on.',
    },
    onlyWith: 'file',
    needsFreshAgent: true,
    testsTool: { tries: 1 },
  },
  words: () => ({ message: 'one read of a file failed' }),
  inject: (attempt, injection) => attempt.withReadError!(() => attempt.proceed(), injection),
}

/** Another process holds a SQLite file's write lock, for `delayMs` or until the call ends. */
export const locked: ToolFault = {
  phase: 'execute',
  takes: ['file', 'delayMs'],
  needs: 'withLockedDatabase',
  traits: {
    effect: 'its database was locked',
    cures: {
      'false-success':
        'A write to a locked database was dropped. Wait for the lock, as with a busy timeout, and pass the error on if it lasts.',
    },
    onlyWith: 'database',
    needsFreshAgent: true,
    testsTool: { tries: 1 },
  },
  words: () => ({ message: 'the database was locked' }),
  inject: (attempt, injection) => attempt.withLockedDatabase!(() => attempt.proceed(), injection),
}
