/** An agent or a sandbox cannot be found, installed or started. It is shown without a stack trace. */
export class HostError extends Error {
  override name = 'HostError'

  constructor(problem: string, fix: string) {
    super(`${problem}\n  fix: ${fix}`)
  }
}
