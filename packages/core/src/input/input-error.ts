import { ProblemError } from '../problem.ts'

/** A mistake in what the user gave us. */
export class InputError extends ProblemError {
  override name = 'InputError'

  /** `where` is a `file:line`, a flag, or empty. */
  constructor(where: string, problem: string, fix: string) {
    super(where ? `${where}: ${problem}` : problem, fix)
  }
}
