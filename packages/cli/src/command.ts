import type { Options } from '@dsh-chaos/experiment/internal'
import type { Flags } from './flags.ts'

export interface Invocation {
  operands: string[]
  flags: Flags
  /** From the flags that commands share. */
  options: Options
  color: boolean
}

export interface CommandResult {
  exitCode: number
  /** What `--json` prints. */
  json: object
  /** What is printed otherwise. */
  text: string
}

export interface Command {
  /** The name, then `<required>`, `[optional]` or `[...many]`. */
  usage: string
  summary: string
  /** Each flag as in `--depth <n>`, with its help. */
  flags: Record<string, string>
  example: string
  /** What its progress bar counts. */
  unit?: string
  run(invocation: Invocation): Promise<CommandResult>
}
