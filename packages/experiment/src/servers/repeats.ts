import type { TrialResult } from '@dsh-chaos/report-schema/internal'

/** At the rate that was seen, a scenario that expects this many failures misses them all once in 20,000 times. */
const EXPECTED_FAILURES = 10

/** How often a scenario must try a race to fail as the search did. */
export function repeatsToShow({ tries }: TrialResult): number | undefined {
  if (!tries) return undefined
  return tries.failed === tries.made ? tries.made : Math.ceil((EXPECTED_FAILURES * tries.made) / tries.failed)
}
