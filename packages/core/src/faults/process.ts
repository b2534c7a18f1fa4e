// One start of a program. A failure with no exit code is a kill.
import type { ToolFault } from '../fault.ts'
import { failure } from './shared/failure.ts'

const FAILS: ToolFault['traits'] = {
  looksLike: 'failure',
  cures: {
    'forbidden-effect': 'A program failed, and the work went on as if it had not. Go on only if it exits with 0.',
  },
}

/** It does no work, and exits with `exitCode`. */
export const processError: ToolFault = {
  phase: 'execute',
  takes: ['exitCode'],
  traits: FAILS,
  words: ({ exitCode = 1 }) => ({ code: `exit code ${exitCode}`, message: 'Resource temporarily unavailable' }),
  async inject(_attempt, injection) {
    injection.landed()
    return failure({ ...injection, rule: { exitCode: 1, ...injection.rule } })
  },
}

/** It is killed before it has done any work, as when memory runs out. */
export const processCrash: ToolFault = {
  phase: 'execute',
  traits: FAILS,
  words: () => ({ code: 'SIGKILL', message: 'the program was killed' }),
  async inject(_attempt, injection) {
    injection.landed()
    return failure(injection)
  },
}
