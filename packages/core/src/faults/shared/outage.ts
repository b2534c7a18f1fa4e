import type { Traits } from '../../fault.ts'

/** A fallback runs only after its client's own retries, so it takes a failure that outlasts those. */
export const OUTAGE: Traits = { searchFills: 'outageMs', races: true }
