import {
  callsNamed,
  fingerprint,
  IGNORED_SHELL_ARGUMENTS,
  isRecord,
  isShell,
  stringify,
  testPattern,
  type Call,
} from '@dsh-chaos/core/internal'
import type { RecordConfig } from './config.ts'

function onceKey({ tool, args, workspace }: Call, by: string[] | undefined): string {
  const ignored = isShell(tool) ? IGNORED_SHELL_ARGUMENTS : []
  if (!by && !isRecord(args)) return fingerprint(tool, args, workspace)
  const kept = Object.entries(isRecord(args) ? args : {}).filter(([key]) =>
    by ? by.includes(key) : !ignored.includes(key),
  )
  return by?.length && kept.length === 0 ? '' : fingerprint(tool, Object.fromEntries(kept), workspace)
}

/** Returns, for a call, what makes it "the same" under each `once` entry. */
export function createOnceKeys(once: RecordConfig['once']): (call: Call) => (string | null)[] {
  const entries = once.map(({ tool, by, argumentsPattern }) => {
    const isNamed = callsNamed(tool)
    const pattern = argumentsPattern === undefined ? undefined : new RegExp(argumentsPattern)
    const matches = (call: Call): boolean =>
      isNamed(call) &&
      (!pattern || testPattern('The argumentsPattern of `once`', pattern, stringify(call.plainArgs ?? call.args)))
    return { matches, by }
  })
  return (call) => entries.map(({ matches, by }) => (matches(call) ? onceKey(call, by) : null))
}
