import type { Context } from 'cordis'
import { auditRows, watchSandbox } from '../driver/audit.ts'
import { keepTempFoldersIn } from '../driver/temp-folders.ts'

export const name = 'tool-chaos-audit'

/** It injects nothing, so it is active whatever else is not. */
export function apply(ctx: Context, config: { expected: string[]; scratch: string }): void {
  keepTempFoldersIn(config.scratch)
  auditRows(ctx, config.expected)
  watchSandbox(ctx)
}
