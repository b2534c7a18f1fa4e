import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, statSync, type Stats } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { InputError, list, shellCommand } from '@dsh-chaos/core/internal'
import type { ScenarioSpec } from '@dsh-chaos/report-schema/internal'
import { onDisk, readNames, yieldToEventLoop } from '@dsh-chaos/sandbox/internal'
import { isInside } from '@dsh-chaos/scenario/internal'
import { parse } from 'dotenv'
import ignore from 'ignore'
import { detached, standalone } from './git.ts'

type Attributes = Pick<Stats, 'mode' | 'atimeMs' | 'mtimeMs'>

export type TemplateEntry =
  | { kind: 'folder'; stats?: Attributes }
  | { kind: 'file'; from: string; stats: Attributes }
  | { kind: 'text'; text: string | Buffer; executable?: boolean }
  | { kind: 'link'; target: string }

/** What a fresh workspace holds, by relative path, parents first. */
export interface Template {
  from?: string
  entries: Map<string, TemplateEntry>
  /** The originals of those that it holds. */
  dotenvFiles: string[]
  /** The widest folders of which the copy lacks nothing, so that it can stand in for them. `''` is the whole. */
  wholeFolders: string[]
  notes: string[]
}

/** Where a copy keeps the packages that its `node_modules` links to, when they lie outside. */
const LINKED = '.dsh-chaos-links'

/** Starts a program under the link's name, as the link would. Unlike a link, it can be overwritten with no harm. */
const launcher = (program: string): string => `#!/usr/bin/env bash\nexec -a "$0" ${shellCommand([program])} "$@"\n`

/** Where a path leads, even if its last part does not exist. */
function destination(link: string): string {
  if (existsSync(link)) return realpathSync(link)
  const target = resolve(realpathSync(dirname(link)), readlinkSync(link))
  return existsSync(dirname(target)) ? join(realpathSync(dirname(target)), basename(target)) : target
}

const DOTENV = /(^|\/)\.env(\.(?!example|sample|template)[\w.]+)?$/

export interface TemplateSource {
  from: string
  exclude: string[]
  /** The names and the values of settings that a copy's `.env` files must not hold. */
  withheld?: string[]
}

function withoutSettings(text: string, withheld: string[]): string {
  const isKept = (line: string): boolean =>
    !Object.entries(parse(line)).some((setting) => setting.some((part) => withheld.includes(part)))
  return text.split('\n').filter(isKept).join('\n')
}

function wholeFolders(entries: Template['entries'], missing: string[]): string[] {
  const partial = new Set(
    missing.flatMap((path) => path.split('/').map((_name, at, names) => names.slice(0, at).join('/'))),
  )
  if (partial.size === 0) return ['']
  const isWidest = (path: string): boolean => !partial.has(path) && partial.has(dirname(`/${path}`).slice(1))
  return [...entries].flatMap(([path, entry]) => (entry.kind === 'folder' && entry.stats && isWidest(path) ? path : []))
}

/** Lists a workspace so that nothing written to a copy can reach the original. `skip` is the folder for reports. */
export async function readTemplate(
  source: TemplateSource | undefined,
  skip: string,
  signal: AbortSignal,
): Promise<Template> {
  const entries = new Map<string, TemplateEntry>()
  if (!source) return { entries, dotenvFiles: [], wholeFolders: [], notes: [] }
  const root = realpathSync(source.from)
  const reports = existsSync(skip) ? realpathSync(skip) : skip
  const temp = realpathSync(tmpdir())
  const excluded = ignore({ ignorecase: false, allowRelativePaths: true }).add(
    source.exclude.map((glob) => glob.replace(/^\.\//, '/')),
  )
  const leftOut: string[] = []
  const missing: string[] = []
  const dotenv: string[] = []

  /** The folders that are copied whole, by their real path, each with its place in the copy. */
  const copied = new Map([[root, '']])

  function addText(path: string, text: string, executable?: boolean): void {
    addParents(path)
    entries.set(path, { kind: 'text', text, executable })
  }

  function addParents(path: string): void {
    for (let end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1)) {
      if (!entries.has(path.slice(0, end))) entries.set(path.slice(0, end), { kind: 'folder' })
    }
  }

  function pathInCopy(target: string): string | undefined {
    for (let folder = target; ; folder = dirname(folder)) {
      if (copied.has(folder)) return join(copied.get(folder)!, relative(folder, target))
      if (folder === dirname(folder)) return undefined
    }
  }

  /** A package finds its dependencies beside its real place, so the `node_modules` that holds it is copied too. */
  async function addPackage(path: string, target: string): Promise<void> {
    const whole = /^.*\/node_modules(?=\/)/.exec(target)?.[0] ?? target
    const place = `${/^(.*?\/)??node_modules(?=\/)/.exec(path)![0]}/${LINKED}/${copied.size}/${basename(whole)}`
    copied.set(whole, place)
    addParents(place)
    await add(place, whole, [])
  }

  async function addLink(path: string, from: string, above: string[]): Promise<void> {
    const target = destination(from)
    const stats = existsSync(target) ? statSync(target) : undefined
    const canCopy = stats && ![root, ...above].some((folder) => isInside(target, folder))
    const isPackage = /(^|\/)node_modules\//.test(path)
    if (canCopy && isPackage && pathInCopy(target) === undefined) await addPackage(path, target)
    const place = pathInCopy(target)
    if (place !== undefined)
      entries.set(path, { kind: 'link', target: relative(`/${dirname(path)}`, `/${place}`) || '.' })
    else if (stats?.isCharacterDevice()) entries.set(path, { kind: 'link', target })
    else if (!canCopy) leftOut.push(path)
    // A program finds its libraries by its real place.
    else if (stats.isFile() && stats.mode & 0o111 && /(^|\/)\.?bin\/[^/]+$/.test(path))
      addText(path, launcher(target), true)
    else {
      if (stats.isDirectory()) copied.set(target, path)
      await add(path, target, above)
    }
  }

  async function add(path: string, from: string, above: string[]): Promise<void> {
    await yieldToEventLoop(signal)
    const stats = lstatSync(onDisk(from))
    if (from === reports || /(^|\/)(\.git\/worktrees|\.dsh-chaos)$/.test(path)) return
    // A run's own folders lie in the folder of temporary files, which no copy may hide.
    if (from === temp || excluded.ignores(stats.isDirectory() ? `${path}/` : path)) return void missing.push(path)
    const { mode, atimeMs, mtimeMs } = stats
    if (stats.isSymbolicLink()) return addLink(path, from, above)
    if (stats.isDirectory()) {
      entries.set(path, { kind: 'folder', stats: { mode, atimeMs, mtimeMs } })
      for (const name of readNames(from).sort()) await add(`${path}/${name}`, join(from, name), [...above, from])
      return
    }
    if (!stats.isFile()) return void leftOut.push(path)
    if (/(^|\/)\.git\/config$/.test(path)) return addText(path, detached(readFileSync(from, 'utf8')))
    if (DOTENV.test(path) && !path.includes('node_modules/')) {
      dotenv.push(from)
      const text = readFileSync(from, 'utf8')
      const kept = withoutSettings(text, source!.withheld ?? [])
      if (kept !== text) return addText(path, kept)
    }
    const repository = basename(path) === '.git' ? standalone(from, root) : undefined
    entries.set(path, repository ? { kind: 'folder' } : { kind: 'file', from, stats: { mode, atimeMs, mtimeMs } })
    for (const [name, part] of Object.entries(repository ?? {})) {
      if ('text' in part) addText(`${path}/${name}`, part.text)
      else await add(`${path}/${name}`, part.from, above)
    }
  }

  try {
    for (const name of readNames(root).sort()) await add(name, join(root, name), [root])
  } catch (error) {
    throw uncopyable(source.from, error)
  }
  return {
    from: root,
    entries,
    dotenvFiles: dotenv,
    wholeFolders: wholeFolders(entries, missing).filter((path) => !lstatSync(join(root, path)).isSymbolicLink()),
    notes: leftOut.length > 0 ? [`Left out of the workspace, as they cannot be copied safely: ${list(leftOut)}.`] : [],
  }
}

/** With a scenario's own `files`, each in place of whatever was at its path. */
export function withFiles(template: Template, files: ScenarioSpec['files']): Template {
  const entries = new Map(template.entries)
  for (const [path, content] of Object.entries(files)) {
    for (const old of entries.keys()) if (old.startsWith(`${path}/`)) entries.delete(old)
    for (let end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1))
      if (entries.get(path.slice(0, end))?.kind !== 'folder') entries.set(path.slice(0, end), { kind: 'folder' })
    entries.set(path, {
      kind: 'text',
      text: typeof content === 'string' ? content : Buffer.from(content.base64, 'base64'),
    })
  }
  return { ...template, entries }
}

export function uncopyable(workspace: string, error: unknown): unknown {
  const { syscall, message } = error as NodeJS.ErrnoException
  return syscall
    ? new InputError(
        workspace,
        `the workspace cannot be copied: ${message}`,
        'leave that path out with `workspace: {from, exclude}`',
      )
    : error
}
