import { createHash } from 'node:crypto'
import * as z from 'zod'

export const dimensions = z.int().min(1).max(65_536).nullish()

/** A vector of length 1 that depends only on the text. Texts that share words lie near each other. */
export function embed(text: string, size: number): number[] {
  const vector = new Float64Array(size)
  for (const word of [text, ...(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])]) {
    const hash = createHash('sha256').update(word).digest()
    for (let at = 0; at < hash.length; at += 4) vector[hash.readUIntLE(at, 3) % size]! += hash[at + 3]! - 127.3
  }
  const length = Math.hypot(...vector)
  return Array.from(vector, (value) => Math.fround(value / length))
}
