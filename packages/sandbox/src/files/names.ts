// A file's name is bytes. One that is not UTF-8 is held as text in which each byte past ASCII is a lone surrogate.
import { isUtf8 } from 'node:buffer'
import { lstatSync, readdirSync, type Stats } from 'node:fs'
import { attempt } from '@dsh-chaos/core/internal'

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

export const statsAt = (path: string): Stats | undefined =>
  attempt(() => lstatSync(onDisk(path), { throwIfNoEntry: false }))
