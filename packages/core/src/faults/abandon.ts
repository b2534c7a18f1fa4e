import type { ToolFault } from '../fault.ts'
import { interruptWork } from './shared/interrupt.ts'

/** The server's client dies: both pipes close, and no signal comes. */
export const abandon: ToolFault = {
  phase: 'execute',
  takes: ['at'],
  needs: 'abandon',
  traits: { effect: "its server's client died", isPerServer: true, testsTool: { tries: 1, only: true } },
  words: () => ({ message: "the server's client died" }),
  inject: (attempt, injection) => interruptWork(attempt, injection, () => attempt.abandon!()),
}
