import { ProblemError } from './problem.ts'

/** An agent or a sandbox cannot be found, installed or started. */
export class HostError extends ProblemError {
  override name = 'HostError'
}
