import { realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { relative, resolve } from 'node:path'
import { attempt } from '@dsh-chaos/core/internal'
import type { CommandContext } from '@dsh-chaos/sandbox/internal'
import { fillIn, isInside } from '@dsh-chaos/scenario/internal'

/** How changes and reports name a file: from the workspace, or else as `~/…`, or else by its full path. */
export function reportedPath(path: string, workspace: string): string {
  if (isInside(workspace, path)) return relative(workspace, path)
  const home = attempt(() => realpathSync(homedir())) ?? '/'
  return home !== '/' && isInside(home, path) ? `~${path.slice(home.length)}` : path
}

/** The full path of a file that a check or a change names. `~` and variables are read as a shell would. */
export function pathIn(
  path: string,
  { workspace, dir, env }: Pick<CommandContext, 'workspace' | 'dir' | 'env'>,
): string {
  const variable = (name: string): string | undefined => (name in env ? env[name] : process.env[name])
  const expanded = path
    .replace(/^~(?=\/|$)/, () => variable('HOME') ?? homedir())
    .replace(/\$(?:(\w+)|\{(\w+)\})/g, (whole, bare?: string, braced?: string) => variable(bare ?? braced!) ?? whole)
  return resolve(workspace, fillIn(fillIn(expanded, 'cwd', workspace), 'dir', dir))
}
