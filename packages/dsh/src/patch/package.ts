import { existsSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { InputError, isRecord } from '@dsh-chaos/core/internal'
import { readText } from '@dsh-chaos/scenario/internal'
import { exports as exported } from 'resolve.exports'

export interface Package {
  root: string
  manifest: { name?: string; main?: string; dsh?: { bundle?: { patch?: unknown } } }
}

export function readPackage(root: string): Package | undefined {
  const file = join(root, 'package.json')
  if (!existsSync(file)) return undefined
  const text = readText(file)
  try {
    const manifest: unknown = JSON.parse(text)
    return isRecord(manifest) ? { root, manifest } : undefined
  } catch (error) {
    throw new InputError(file, `this is not valid JSON: ${(error as Error).message}`, 'repair the file')
  }
}

/** The nearest package in `below` of this folder or of one above it. */
export function packageAbove(folder: string, below = ''): Package | undefined {
  return (
    readPackage(join(folder, below)) ?? (dirname(folder) === folder ? undefined : packageAbove(dirname(folder), below))
  )
}

/** `.` or `./sub` if the specifier names this package. */
export function subpathIn({ manifest }: Package, specifier: string): string | undefined {
  const { name } = manifest
  return name && `${specifier}/`.startsWith(`${name}/`) ? `.${specifier.slice(name.length)}` : undefined
}

/** The file that importing a subpath would load. It need not exist: the package may be unbuilt. */
export function entryOf({ root, manifest }: Package, subpath = '.'): string | undefined {
  try {
    const [target] = exported(manifest, subpath) ?? []
    if (target) return resolve(root, target)
  } catch {
    return undefined
  }
  const base = resolve(root, subpath === '.' ? (manifest.main ?? 'index') : subpath)
  const guesses = ['', '.js', '.mjs', '.ts', '/index.js'].map((ending) => base + ending)
  return (
    guesses.find((file) => statSync(file, { throwIfNoEntry: false })?.isFile()) ?? (manifest.main ? base : undefined)
  )
}

/** The file that a path stands for, as a plugin: itself, or the entry of the package in that folder. */
export function pluginFile(path: string, where: string): string {
  const stats = existsSync(path) ? statSync(path) : undefined
  if (!stats)
    throw new InputError(where, `${path} does not exist`, 'check the path: it is relative to the file that holds it')
  const entry = stats.isDirectory() ? entryOf(readPackage(path) ?? { root: path, manifest: {} }) : path
  if (entry) return entry
  throw new InputError(
    where,
    `${path} has no entry to load`,
    "give its package.json `exports` or `main`, or name the plugin's file",
  )
}

/** Whether this folder is the package of a DSH plugin: it is a bundle, or it builds on Cordis or on one of DSH's packages. */
export function isPluginFolder(folder: string): boolean {
  const { dsh, peerDependencies, keywords } = (readPackage(folder)?.manifest ?? {}) as Record<string, unknown>
  const isOfHost = (name: string): boolean => /^(cordis|@deepseek-ai\/(cordis|dsh.*))$/.test(name)
  return (
    (isRecord(dsh) && 'bundle' in dsh) ||
    Object.keys(Object(peerDependencies) as object).some(isOfHost) ||
    [keywords].flat().includes('dsh-plugin')
  )
}
