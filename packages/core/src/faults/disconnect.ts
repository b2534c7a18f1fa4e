import type { ToolFault } from '../fault.ts'
import { interruptWork } from './shared/interrupt.ts'

/** The server dies, or its connection drops, with no reply. */
export const disconnect: ToolFault = {
  phase: 'execute',
  takes: ['at'],
  needs: 'disconnect',
  traits: {
    effect: 'the connection was lost',
    variants: { midway: { searchWith: { at: 'middle' }, testsTool: { tries: 5, only: true } } },
  },
  words: () => ({ message: 'the connection to the server was lost' }),
  inject: (attempt, injection) => interruptWork(attempt, injection, () => attempt.disconnect!()),
}
