import type * as z from 'zod'
import { isRecord, mapStrings } from '../json.ts'
import { explain } from './explain.ts'
import { InputError } from './input-error.ts'
import { repair } from './repair.ts'

export type Path = readonly PropertyKey[]
type Issue = z.core.$ZodIssue
type Node = Record<PropertyKey, unknown>

/** Where a value came from. */
export interface Source {
  /** `file:line` of the value at a path, or of its nearest ancestor. */
  locate(path: Path): string
  /** The scalar at a path as it was typed. */
  typed?(path: Path): string | undefined
}

export function formatPath(path: Path): string {
  return path.map((key, at) => (typeof key === 'number' ? `[${key}]` : `${at ? '.' : ''}${String(key)}`)).join('')
}

const read = (root: unknown, path: Path): unknown => path.reduce((node, key) => (node as Node | undefined)?.[key], root)

/** Carries the known keys to `explain`, and otherwise leaves only the messages that a schema set itself. */
function errorMap(issue: z.core.$ZodRawIssue): string {
  return issue.code === 'unrecognized_keys' ? Object.keys((issue.inst as z.ZodObject).shape).join(' ') : ''
}

/** Replaces a union's issue with those of the branch that the user was evidently writing. */
function flatten(issues: Issue[], root: unknown, prefix: Path = []): Issue[] {
  return issues.flatMap((issue) => {
    const path = [...prefix, ...issue.path]
    if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [{ ...issue, path }]
    const value = read(root, path)
    const fit = ([first]: Issue[]): number => {
      if (!first || first.path.length > 0 || !['invalid_type', 'invalid_value'].includes(first.code)) return 3
      if (repair(first, value, undefined) !== undefined) return 2
      return first.code === 'invalid_value' && typeof value === 'string' ? 1 : 0
    }
    const best = issue.errors.reduce((chosen, branch) => (fit(branch) > fit(chosen) ? branch : chosen))
    return flatten(best, root, path)
  })
}

/** Applies every plain repair in place, and says whether there was one. */
function mend(holder: { root: unknown }, issues: Issue[], source: Source): boolean {
  let mended = false
  for (const issue of issues) {
    const path = ['root', ...issue.path]
    const parent = read(holder, path.slice(0, -1)) as Node | undefined
    const key = path.at(-1)!
    const value = parent?.[key]
    // A key with nothing after it, such as `rules:`, is one that was left out.
    const blank = value === null && isRecord(parent) && issue.path.length > 0 && issue.code !== 'custom'
    const meant = repair(issue, value, source.typed?.(issue.path))
    if (blank) delete parent[key as string]
    else if (parent && meant !== undefined) parent[key] = meant
    else continue
    mended = true
  }
  return mended
}

/** Parses input as people type it (`"3"` for 3, one item for a list), or throws an InputError for its first mistake. */
export function validate<T>(schema: z.ZodType<T>, input: unknown, source: Source): T {
  const holder = { root: mapStrings(input, (text) => text) }
  for (let round = 0; ; round++) {
    const result = schema.safeParse(holder.root, { error: errorMap })
    if (result.success) return result.data
    const issues = flatten(result.error.issues, holder.root)
    if (round < 200 && mend(holder, issues, source)) continue
    // A misspelt key also makes the real one look missing; the spelling is the cause.
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!
    const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]!] : issue.path
    const [problem, fix] = explain(issue, read(holder.root, path))
    throw new InputError(source.locate(path), `${formatPath(path) || 'the content'} ${problem}`, fix)
  }
}
