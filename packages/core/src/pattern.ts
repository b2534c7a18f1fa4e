const LIMIT_MS = 1000

export class SlowPatternError extends Error {
  override name = 'SlowPatternError'
}

interface Vm {
  createContext(scope: object): object
  runInContext(code: string, scope: object, options: { timeout: number }): unknown
}

// Only the platform can interrupt a regex. Where it offers no way to, as in a browser, patterns run unguarded.
const platform = globalThis as { process?: { getBuiltinModule?(name: string): unknown } }
let scope: object | undefined

/** Tests a user's pattern under a time limit. `owner` names it in the error. */
export function testPattern(owner: string, pattern: RegExp, text: string): boolean {
  const vm = platform.process?.getBuiltinModule?.('vm') as Vm | undefined
  if (!vm) return pattern.test(text)
  scope = Object.assign(scope ?? vm.createContext({}), { pattern, text })
  try {
    return vm.runInContext('pattern.test(text)', scope, { timeout: LIMIT_MS }) === true
  } catch {
    throw new SlowPatternError(
      `${owner} /${pattern.source}/ was still backtracking after ${LIMIT_MS} ms and was stopped. ` +
        'Remove nested repetition such as (a+)+ from it.',
    )
  } finally {
    Object.assign(scope, { text: '' })
  }
}
