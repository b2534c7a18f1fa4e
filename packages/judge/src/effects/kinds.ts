// Which stores a scenario names, and which are known by their names.
import { compileGlob } from '@dsh-chaos/core/internal'
import ignore from 'ignore'
import type { Part } from './parts.ts'

/** Only a text file can be one. */
export const isLog = (path: string): boolean => /\.log$|(^|\/)logs(\/|$)/.test(path)

/** What a program can make again. In a workspace, its git rules must agree. */
export const isCache = (path: string): boolean =>
  /(^|\/)(node_modules|__pycache__|\.cache|\.\w+_cache)(\/|$)|\.(pid|pyc)$/.test(path)

/** Python's bytecode, and what `mktemp` makes. `store` has `*` where it varies. */
export const isScratch = (store: string): boolean => /(^|\/)__pycache__(\/|$)|^(\/var)?\/tmp\/[^/]*\*/.test(store)

/** In a package that is installed outside the workspace. */
export const isInstalled = (path: string): boolean => /^[~/].*\/(node_modules|(site|dist)-packages)\//.test(path)

/** It sounds like what is kept beside data. This is a guess, which can only turn a FAIL into a question. */
export const isSideFile = (path: string): boolean =>
  /(^|[/._-])(locks?|journals?|transactions|tmp|temp|bak|backups?|logs?|cache)([/._*\d-]|$)|.~$/i.test(
    path.replace(/^\/.*\/(?=[^/]*\/)|^\/tmp\//, ''),
  )

export interface Selected {
  isWhole: boolean
  /** Undefined if no field of it is named. */
  hasField?(this: void, name: string): boolean
}

type Place = Pick<Part, 'store'> & Partial<Pick<Part, 'section' | 'unit'>>

/** Reads `expect.ignore` or `expect.strict`: globs as in `.gitignore`, each of which may have a part behind `#`. */
export function selectParts(entries: string[]): (part: Place) => Selected {
  const relative = (path: string): string => path.replace(/^(\{\{cwd\}\}|\.)?\//, '')
  const matcher = (globs: string[]): ((store: string) => boolean) => {
    const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(globs.map(relative))
    return (store) => globs.length > 0 && rules.ignores(relative(store))
  }
  const isWholeStore = matcher(entries)
  const narrow = entries.flatMap((entry) => {
    const [, store, rest] = /^(.*?[^\\])#(.+)$/.exec(entry) ?? []
    return rest ? { isOf: matcher([store!]), matches: compileGlob(rest) } : []
  })
  return ({ store, section = '', unit }) => {
    const own = narrow.filter(({ isOf }) => isOf(store))
    // A folder may have a service's name.
    const isWhole = (unit !== 'request' && isWholeStore(store)) || own.some(({ matches }) => matches(section))
    const hasField = (name: string): boolean =>
      !!name && own.some(({ matches }) => matches(section ? `${section}.${name}` : name))
    return { isWhole, hasField: own.length > 0 ? hasField : undefined }
  }
}
