import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** Runs in any process share a budget: each call to the provider first creates one of `calls` files in `dir`. */
export interface Budget {
  dir: string
  calls: number
}

/** Takes one call from the budget. If none is left, it returns why the run must stop. */
export function spend({ dir, calls }: Budget): string | undefined {
  for (let token = readdirSync(dir).length; token < calls; token++) {
    try {
      writeFileSync(join(dir, String(token)), '', { flag: 'wx' })
      return undefined
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    }
  }
  return `The budget of ${calls} model calls is used up. Raise it with --model-budget.`
}
