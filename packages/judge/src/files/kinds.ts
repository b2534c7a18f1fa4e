// Which files are no data.
import type { Expect } from '@dsh-chaos/report-schema/internal'
import ignore from 'ignore'

/** Of a file's path or a table's name. */
export const isLog = (name: string): boolean =>
  /(^|[/._-])(logs?|debug|trace|stderr|stdout|nohup)([/._\d-]|$)/i.test(name.replace(/^\/.*\/(?=[^/]*\/)/, ''))

/** What a program can make again. */
export const isCache = (path: string): boolean =>
  /(^|\/)(node_modules|__pycache__|\.?cache|\.\w+_cache)(\/|$)|\.(pid|pyc)$/.test(path)

/** As `mktemp` makes. `path` has `*` where it varies. */
export const isTemporary = (path: string): boolean => /^(\/var)?\/tmp\/[^/]*\*/.test(path)

/** In a package that is installed outside the workspace. */
export const isInstalled = (path: string): boolean => /^[~/].*\/(node_modules|(site|dist)-packages)\//.test(path)

/** The globs of `expect.ignore` are read as in `.gitignore`. */
export function ignoredBy(expect: Pick<Expect, 'ignore'>): (path: string) => boolean {
  const relative = (path: string): string => path.replace(/^(\{\{cwd\}\}|\.)?\//, '')
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(expect.ignore.map(relative))
  return (path) => expect.ignore.length > 0 && rules.ignores(relative(path))
}
