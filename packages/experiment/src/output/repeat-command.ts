import { shellCommand } from '@dsh-chaos/core/internal'
import { shortPath } from '@dsh-chaos/scenario/internal'

/** The command that does the same again. Empty for a scenario that has no file. */
export function repeatCommand(
  command: string,
  file: string,
  flags: Record<string, string | number | undefined>,
): string {
  const given = Object.entries(flags).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, String(value)],
  )
  return file && shellCommand(['dsh-chaos', command, shortPath(file), ...given])
}
