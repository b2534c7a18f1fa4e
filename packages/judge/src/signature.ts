import type { Attempt } from '@dsh-chaos/report-schema/internal'

const shape = ({ tool, intercepted, ran, outcome, code, faults }: Attempt): string =>
  JSON.stringify([tool, intercepted, ran, outcome, code, faults.map(({ action }) => action)])

/** Equal for two runs that went the same way. Sorted, since calls that overlap may start in any order. */
export function attemptSignature(attempts: Attempt[], before = Infinity): string {
  return attempts
    .filter(({ id }) => id < before)
    .map(shape)
    .sort()
    .join()
}
