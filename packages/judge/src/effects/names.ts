// A name such as `build-1767225600.log` differs in every run. Two runs with no fault show which names do, and each is
// then known by its pattern, `build-*.log`.
import { groupBy } from '@dsh-chaos/core/internal'
import type { Change } from '@dsh-chaos/report-schema/internal'

interface Folder {
  /** The new names that both runs gave. */
  fixed: Set<string>
  /** By what a varying name starts with, what it may end with. */
  patterns: Map<string, Set<string>>
}

/** Gives each new path of a run that has a varying part, with that part as a pattern. */
export type Namer = (changes: Change[]) => Map<string, string>

const splitName = (name: string): string[] => name.match(/\p{L}+|\d+|[^]/gu) ?? []
const isDigits = (token = ''): boolean => /^\d/.test(token)

const isInTemp = (path: string): boolean => /^(\/var)?\/tmp\/.*\//.test(path)

/** The folders that lead to a path come before it. They are not reported in a cache, nor if the run's set-up made them, as with `mktemp -d`. */
function newPaths(changes: Change[]): Set<string> {
  const paths = new Set<string>()
  function add(path: string): void {
    if (paths.has(path)) return
    if (/\/\.(cache|npm)\/.*\//.test(path) || isInTemp(path)) add(split(path)[0].slice(0, -1))
    paths.add(path)
  }
  for (const { path, timeless = path, was } of changes) if (!was || isInTemp(path)) add(timeless)
  return paths
}

function split(path: string): [folder: string, name: string] {
  const at = path.lastIndexOf('/') + 1
  return [path.slice(0, at), path.slice(at)]
}

/** What stands before the first part that varies, and after the last. `known` are the tokens of the other run's names. */
function namePattern(name: string, known: Set<string>): [string, string] {
  const tokens = splitName(name)
  // A letter or two beside a digit is probably part of a random id.
  const varies = (token: string, at: number): boolean =>
    isDigits(token) ||
    !known.has(token) ||
    (/^\p{L}{1,2}$/u.test(token) && (isDigits(tokens[at - 1]) || isDigits(tokens[at + 1])))
  const first = tokens.findIndex(varies)
  const last = tokens.findLastIndex(varies)
  return first < 0 ? ['', ''] : [tokens.slice(0, first).join(''), tokens.slice(last + 1).join('')]
}

function learn(one: Set<string>, other: Set<string>): Folder | undefined {
  const sides = [[...one].filter((name) => !other.has(name)), [...other].filter((name) => !one.has(name))]
  if (sides.some(({ length }) => length === 0)) return undefined
  const patterns: Folder['patterns'] = new Map()
  for (const [side, names] of sides.entries()) {
    const known = new Set(sides[1 - side]!.flatMap(splitName))
    for (const [start, end] of names.map((name) => namePattern(name, known)))
      patterns.set(start, (patterns.get(start) ?? new Set<string>()).add(end))
  }
  return { fixed: new Set([...one].filter((name) => other.has(name))), patterns }
}

/** The widest pattern that fits, so that every run picks the same. */
function generalise(name: string, folder: Folder | undefined): string {
  if (!folder || folder.fixed.has(name)) return name
  for (let from = 0; from < name.length; from++) {
    const ends = folder.patterns.get(name.slice(0, from))
    for (let to = name.length; ends && to > from; to--)
      if (ends.has(name.slice(to))) return `${name.slice(0, from)}*${name.slice(to)}`
  }
  return name
}

/** Linear in the number of files. */
export function createNamer(one: Change[], other: Change[]): Namer {
  const folders = new Map<string, Folder | undefined>()
  /** `named` holds the run's folders that vary. They come before what is in them. */
  const namedFolder = (path: string, named: Map<string, string>): string => {
    const [folder] = split(path)
    const pattern = named.get(folder.slice(0, -1))
    return pattern === undefined ? folder : `${pattern}/`
  }
  const name = (path: string, named: Map<string, string>): void => {
    const folder = namedFolder(path, named)
    const pattern = folder + generalise(split(path)[1], folders.get(folder))
    if (pattern !== path) named.set(path, pattern)
  }

  const runs = [one, other].map((changes) => ({
    levels: groupBy([...newPaths(changes)], (path) => path.split('/').length),
    named: new Map<string, string>(),
  }))
  for (const depth of [...runs[0]!.levels.keys()].sort((a, b) => a - b)) {
    const [first, second] = runs.map(({ levels, named }) =>
      groupBy(levels.get(depth) ?? [], (path) => namedFolder(path, named)),
    )
    const namesIn = (paths: string[] = []): Set<string> => new Set(paths.map((path) => split(path)[1]))
    for (const [folder, paths] of first!) folders.set(folder, learn(namesIn(paths), namesIn(second!.get(folder))))
    for (const { levels, named } of runs) for (const path of levels.get(depth) ?? []) name(path, named)
  }

  return (changes) => {
    const named = new Map<string, string>()
    for (const path of newPaths(changes)) name(path, named)
    for (const { path, timeless } of changes) if (timeless) named.set(path, named.get(timeless) ?? timeless)
    return named
  }
}
