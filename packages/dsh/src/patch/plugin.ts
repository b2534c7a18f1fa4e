import { realpathSync, statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { InputError } from '@dsh-chaos/core/internal'
import { entryOf, packageAbove, pluginFile, readPackage, subpathIn, type Package } from './package.ts'
import { readPatch, type Resolver } from './read-patch.ts'
import { insertedBy, rowName, type PatchEntry, type Row } from './rows.ts'

/** A plugin under test, ready to be loaded from where it lies. */
export interface Plugin {
  entries: PatchEntry[]
  files: string[]
  /** Whether a row of the user's profile is an installed copy of this plugin. */
  isTwin(row: Row): boolean
}

/** Whether a row's name is a path or a URL that leads to this file. */
function leadsTo(name: string, file: string): boolean {
  try {
    const path = name.startsWith('file:') ? fileURLToPath(name) : name
    return isAbsolute(path) && realpathSync(path) === realpathSync(file)
  } catch {
    return name === rowName(file)
  }
}

function fromBundle(bundle: Package, patchFiles: string[], config: unknown, where: string): Plugin {
  const files: string[] = []
  const resolverFor =
    (patchFile: string): Resolver =>
    (name, at) => {
      if (name.startsWith('@deepseek-ai/') && !subpathIn(bundle, name)) return name
      const dependency = (): Package | undefined =>
        packageAbove(bundle.root, join('node_modules', /^(@[^/]+\/)?[^/]*/.exec(name)![0]))
      const owner = /^[./]/.test(name) ? undefined : subpathIn(bundle, name) ? bundle : dependency()
      const file = owner
        ? entryOf(owner, subpathIn(owner, name))
        : /^[./]/.test(name)
          ? resolve(dirname(patchFile), name)
          : undefined
      if (owner && !file)
        throw new InputError(at, `the package does not export ${name}`, 'add it to `exports` in its package.json')
      if (file) files.push(file)
      return file ? rowName(file) : name
    }
  const entries = patchFiles.flatMap((file) => readPatch(file, where, resolverFor(file)).entries)
  const rows = insertedBy(entries)
  const main = rows.find(({ name }) => name === rowName(entryOf(bundle) ?? '')) ?? rows[0]
  if (config !== undefined && !main) {
    throw new InputError(where, 'this bundle inserts no row to give `config` to', 'set the config in `patches`')
  }
  if (config !== undefined) main!.config = config
  // Not the files of its dependencies: the profile may load those for a purpose of its own.
  const own = files.filter((file) => packageAbove(dirname(file))?.root === bundle.root)
  const isTwin = ({ id, name = '' }: Row): boolean =>
    !!subpathIn(bundle, name) || rows.some((row) => id && row.id === id) || own.some((file) => leadsTo(name, file))
  return { entries, files, isTwin }
}

function patchFilesOf(root: string, declared: unknown): string[] {
  const names: unknown[] = [declared].flat()
  if (names.every((name) => typeof name === 'string')) return names.map((name) => resolve(root, name))
  const fix = 'write a path such as "./cordis.patch.yml", or a list of them'
  throw new InputError(join(root, 'package.json'), 'dsh.bundle.patch is not a path', fix)
}

/** `path` is absolute: a file, or the folder of a package or bundle. */
export function readPlugin(path: string, config: unknown, where: string): Plugin {
  const folder = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? readPackage(path) : undefined
  const patch = folder?.manifest.dsh?.bundle?.patch
  if (folder && patch) return fromBundle(folder, patchFilesOf(path, patch), config, where)
  const file = pluginFile(path, where)
  const owner = folder ?? packageAbove(dirname(file))
  const id = `plugin-${basename(path)
    .replace(/\.\w+$/, '')
    .replace(/[^\w-]/g, '-')}`
  return {
    entries: [{ insert: [{ id, name: rowName(file), config }] }],
    files: [file],
    isTwin({ name = '' }) {
      const subpath = owner && subpathIn(owner, name)
      return leadsTo(name, file) || (!!subpath && (!!folder || entryOf(owner, subpath) === file))
    },
  }
}
