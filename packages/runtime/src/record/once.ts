import { compileGlob, fingerprint, isRecord, type Call } from '@dsh-chaos/core/internal'
import { isShell } from '../host/payloads.ts'
import type { RecordConfig } from './config.ts'

/** A command that is sent again with more time is still the same command. */
const NO_EFFECT = ['description', 'timeoutMs', 'run_in_background']

function keyOf({ tool, args, workspace }: Call, by: string[] | undefined): string {
  if (!isRecord(args)) return fingerprint(tool, args, workspace)
  const kept = Object.entries(args).filter(([key]) =>
    by ? by.includes(key) : !isShell(tool) || !NO_EFFECT.includes(key),
  )
  return by?.length && kept.length === 0 ? '' : fingerprint(tool, Object.fromEntries(kept), workspace)
}

/** Returns, for a call, what makes it "the same" under each `once` entry. */
export function createOnceKeys(once: RecordConfig['once']): (call: Call) => (string | null)[] {
  const entries = once.map(({ tool, by }) => ({ matches: compileGlob(tool), by }))
  return (call) => entries.map(({ matches, by }) => (matches(call.tool) ? keyOf(call, by) : null))
}
