// A file's name is bytes. One that is not UTF-8 is held as text in which each byte past ASCII is a lone surrogate.
import { isUtf8 } from 'node:buffer'
import { lstatSync, readdirSync, realpathSync, type Stats } from 'node:fs'
import { homedir } from 'node:os'
import { relative } from 'node:path'
import { isInside } from '@dsh-chaos/scenario/internal'
import { attempt } from '../attempt.ts'

const RAW_BYTE = /([\udc80-\udcff])/u

const decoded = (bytes: Buffer): string =>
  isUtf8(bytes)
    ? bytes.toString()
    : String.fromCharCode(...[...bytes].map((byte) => (byte < 128 ? byte : 0xdc00 + byte)))

/** The path as `node:fs` needs it. */
export function onDisk(path: string): string | Buffer {
  if (!RAW_BYTE.test(path)) return path
  const parts = path.split(RAW_BYTE)
  return Buffer.concat(parts.map((part, at) => (at % 2 ? Buffer.of(part.charCodeAt(0) - 0xdc00) : Buffer.from(part))))
}

export const readNames = (folder: string): string[] => readdirSync(onDisk(folder), 'buffer').map(decoded)

/** A folder that cannot be read is as good as empty. */
export const namesIn = (folder: string): string[] => attempt(() => readNames(folder)) ?? []

/** How changes and reports name a file: from the workspace, or else as `~/…`, or else by its full path. */
export function nameOf(path: string, workspace: string): string {
  if (isInside(workspace, path)) return relative(workspace, path)
  const home = attempt(() => realpathSync(homedir())) ?? '/'
  return home !== '/' && isInside(home, path) ? `~${path.slice(home.length)}` : path
}

export const statsAt = (path: string): Stats | undefined =>
  attempt(() => lstatSync(onDisk(path), { throwIfNoEntry: false }))
