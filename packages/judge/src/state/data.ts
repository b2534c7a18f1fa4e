// Which parts of a state are data. A server also keeps logs, locks, journals and backups, and makes folders and empty stores.
import { isRead } from '@dsh-chaos/core/internal'
import type { State, StatePart, StateRecord } from '@dsh-chaos/report-schema/internal'
import { isCache, isLog } from '../files/kinds.ts'
import { differingParts, mapStates } from './compare.ts'

const BESIDE_DATA = /(^|[._-])(locks?|journals?|transactions|tmp|temp|bak|backups?)([._*\d-]|$)|.~$/i

/** The path as far as the name that says that it is no data, if one does. */
function asideRoot(path: string, { added }: Partial<StatePart> = {}): string | undefined {
  const names = path.split('/')
  // The folders that lead to a file outside the workspace, such as `/tmp`, or to a server's own package, say nothing of it.
  const inPackage = names.findLastIndex((name) => /^(node_modules|site-packages)$/.test(name)) + 1
  const from = Math.max(inPackage, path.startsWith('/') ? Math.max(names.length - 2, 2) : 0)
  const at = names.findIndex(
    (name, at) => at >= from && (isLog(name) || isCache(name) || (added && BESIDE_DATA.test(name))),
  )
  return at < 0
    ? undefined
    : names
        .slice(0, at + 1)
        .join('/')
        .replace(/\d+/g, '0')
}

const isEmpty = ({ added, blank }: StatePart): boolean => !!added && !!blank
const isNewFolder = ({ added, folder }: Partial<StatePart> = {}): boolean => !!added && !!folder

/** By its name and content alone. */
export const looksLikeData = (path: string, part: StatePart): boolean =>
  asideRoot(path, part) === undefined && !isEmpty(part)

const filtered = (state: State, keeps: (path: string, part: StatePart) => boolean): State =>
  Object.fromEntries(Object.entries(state).filter(([path, part]) => keeps(path, part)))

/**
 * Returns a function that leaves out what is no data. A log or a folder is data where making it is a call's whole work,
 * so it is left out only if, with no fault, it changes beside other data or by a read.
 */
export function learnData(clean: StateRecord[]): (record: StateRecord) => StateRecord {
  const steps = clean
    .flatMap((record) => mapStates(record, (state) => filtered(state, (_, part) => !isEmpty(part))).steps)
    .map(({ calls, before, after }) => {
      const parts = differingParts(before, after).map((path) => ({ path, part: after[path] ?? before[path] }))
      const files = parts.filter(({ part }) => !isNewFolder(part))
      const roots = files.flatMap(({ path, part }) => asideRoot(path, part) ?? [])
      return { parts, roots, onlyReads: isRead(calls[0]!), changesData: roots.length < files.length }
    })
  const hasData = steps.some(({ changesData }) => changesData)
  const aside = new Set(
    steps.flatMap(({ roots, onlyReads, changesData }) => (changesData || (onlyReads && hasData) ? roots : [])),
  )
  const made = new Set(
    steps.flatMap(({ parts, onlyReads, changesData }) =>
      onlyReads || changesData ? [] : parts.map(({ path }) => path),
    ),
  )
  const isData = (path: string, part: StatePart): boolean =>
    !isEmpty(part) && !aside.has(asideRoot(path, part)!) && (!isNewFolder(part) || made.has(path))
  return (record) => mapStates(record, (state) => filtered(state, isData))
}
