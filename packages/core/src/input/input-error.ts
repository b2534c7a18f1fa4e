/** A mistake in what the user gave us. It is shown without a stack trace. */
export class InputError extends Error {
  override name = 'InputError'

  /** `where` is a `file:line`, a flag, or empty. */
  constructor(where: string, problem: string, fix: string) {
    super(`${where ? `${where}: ` : ''}${problem}\n  fix: ${fix}`)
  }
}
