import { compileGlob, fingerprint, isRecord, stringify, testPattern, type Call } from '@dsh-chaos/core/internal'
import type { RecordConfig } from './config.ts'

function keyOf({ tool, args, workspace }: Call, by: string[] | undefined, incidental: string[]): string {
  if (!isRecord(args)) return fingerprint(tool, args, workspace)
  const kept = Object.entries(args).filter(([key]) => (by ? by.includes(key) : !incidental.includes(key)))
  return by?.length && kept.length === 0 ? '' : fingerprint(tool, Object.fromEntries(kept), workspace)
}

/** Returns, for a call, what makes it "the same" under each `once` entry. Its `incidental` arguments do not count. */
export function createOnceKeys(once: RecordConfig['once']): (call: Call, incidental: string[]) => (string | null)[] {
  const entries = once.map(({ tool, by, argumentsPattern }) => {
    const matchesName = compileGlob(tool)
    const pattern = argumentsPattern === undefined ? undefined : new RegExp(argumentsPattern)
    const matches = (call: Call): boolean =>
      matchesName(call.tool) &&
      (!pattern || testPattern('The argumentsPattern of `once`', pattern, stringify(call.args)))
    return { matches, by }
  })
  return (call, incidental) => entries.map(({ matches, by }) => (matches(call) ? keyOf(call, by, incidental) : null))
}
