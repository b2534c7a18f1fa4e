import { dirname, resolve } from 'node:path'
import { InputError, isRecord, nearest, type Path, type Source } from '@dsh-chaos/core/internal'
import { fillIn, readYaml, within } from '@dsh-chaos/scenario/internal'
import { MCP_CLIENT } from '../driver/stock.ts'
import { pluginFile } from './package.ts'
import { chaosRole, rowName, type PatchEntry, type Row } from './rows.ts'

const KEYS = ['id', 'name', 'config', 'disabled', 'insert', 'inject', 'group', 'isolate', 'intercept']

export interface Patch {
  /** Without those for the bundle's own rows, which each run writes for itself. */
  entries: PatchEntry[]
  /** The config that it gives the row `tool-chaos`. */
  chaos?: { config: unknown; source: Source }
}

/** Turns a row's name into one that DSH can import from anywhere. */
export type Resolver = (name: string, where: string) => string

export function readPatch(file: string, where = '', resolver?: Resolver): Patch {
  const { value, source } = readYaml(file, { where, allowsJs: () => true })
  const dir = dirname(resolve(file))
  const patch: Patch = { entries: [] }
  const locate: Resolver =
    resolver ?? ((name, at) => (/^[./]/.test(name) ? rowName(pluginFile(resolve(dir, name), at)) : name))

  function check(item: unknown, path: Path): PatchEntry {
    if (!isRecord(item)) {
      throw new InputError(
        source.locate(path),
        'a patch is a list of rows, and this is not a row',
        'write `- id: NAME` or `- insert: [...]`',
      )
    }
    const unknown = Object.keys(item).find((key) => !KEYS.includes(key))
    if (unknown === undefined) return item
    const likely = nearest(unknown, KEYS)
    const misplaced =
      'task' in item
        ? 'this looks like a scenario: run it with `dsh-chaos test`'
        : "put a plugin's settings under `config` of a row with an `id`"
    throw new InputError(
      source.locate([...path, unknown]),
      `${unknown} is not a known key of a row`,
      likely ? `did you mean "${likely}"?` : misplaced,
    )
  }

  function isOurs(row: Row, path: Path): boolean {
    const role = chaosRole(row)
    if (role === 'rules' && 'config' in row)
      patch.chaos = { config: row.config, source: within(source, [...path, 'config']) }
    return role !== undefined
  }

  function inserted(list: unknown, path: Path): Row[] {
    return [list ?? []].flat().flatMap((item, at): Row[] => {
      const row = check(item, [...path, at])
      if (isOurs(row, [...path, at])) return []
      const here = source.locate([...path, at, 'name'])
      if (typeof row.name !== 'string')
        throw new InputError(here, 'an inserted row has no name', "add `name` with the plugin's file or package")
      if (row.group && Array.isArray(row.config))
        return [{ ...row, config: inserted(row.config, [...path, at, 'config']) }]
      // Otherwise an MCP server that fails to start goes unnoticed.
      const strict = row.name === MCP_CLIENT &&
        isRecord(row.config) && { config: { failOnStartupError: true, ...row.config } }
      return [{ ...row, ...strict, name: locate(row.name, here) }]
    })
  }

  for (const [at, item] of [fillIn(value, 'dir', dir) ?? []].flat().entries()) {
    const entry = check(item, [at])
    if ('insert' in entry) patch.entries.push({ ...entry, insert: inserted(entry.insert, [at, 'insert']) })
    else if (!isOurs(entry, [at])) patch.entries.push(entry)
  }
  return patch
}
