import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { stringify } from './json.ts'

export function hashText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 16)
}

/**
 * A number in [0, 1). Hashed rather than drawn from a shared stream, so that removing one rule leaves the
 * others' samples unchanged. Stored scenarios depend on these exact values.
 */
export function sample(seed: string, ruleId: string, matchIndex: number): number {
  return Number.parseInt(hashText(JSON.stringify([seed, ruleId, matchIndex])).slice(0, 13), 16) / 2 ** 52
}

/** Names a call the same way in every run, whichever folder it runs in. */
export function fingerprint(tool: string, args: unknown, workspace?: string): string {
  const json = stringify([tool, args])
  return hashText(workspace ? json.replaceAll(JSON.stringify(workspace).slice(1, -1), '{{cwd}}') : json)
}
