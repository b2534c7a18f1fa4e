import { existsSync, readFileSync } from 'node:fs'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import { isInside } from '@dsh-chaos/scenario/internal'

/** The parts of a repository of its own, by their paths in `.git`: each a path to copy, or a text. */
export type Repository = Record<string, { from: string } | { text: string }>

/** These settings would tie the copy to the original's files. */
export const detached = (config: string): string => config.replace(/^\s*(worktree\s*=.*|bare\s*=\s*true\s*)$/gim, '')

/**
 * In a worktree `.git` is a file that points at the original, so a commit in a copy would land on the original's
 * branch. This gives the copy its own refs and index, and only borrows the objects.
 */
export function standalone(gitFile: string, workspace: string): Repository | undefined {
  const pointer = /^gitdir: (.+)/.exec(readFileSync(gitFile, 'utf8'))?.[1]?.trim()
  if (!pointer) return undefined
  const own = resolve(dirname(gitFile), pointer)
  if (!isAbsolute(pointer) && isInside(workspace, own)) return undefined
  const link = join(own, 'commondir')
  const common = existsSync(link) ? resolve(own, readFileSync(link, 'utf8').trim()) : own
  if (!existsSync(join(common, 'config'))) return undefined
  const present = (folder: string, names: string[]): [string, { from: string }][] =>
    names.filter((name) => existsSync(join(folder, name))).map((name) => [name, { from: join(folder, name) }])
  return {
    ...Object.fromEntries([
      ...present(common, ['refs', 'packed-refs', 'reftable', 'info', 'hooks', 'shallow']),
      ...present(own, ['HEAD', 'index']),
    ]),
    config: { text: detached(readFileSync(join(common, 'config'), 'utf8')) },
    'objects/info/alternates': { text: `${join(common, 'objects')}\n` },
  }
}
