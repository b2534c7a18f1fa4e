// The HTTP requests of a run that may have changed something.
import { traitsOf } from '@dsh-chaos/core/internal'
import type { Attempt, Observation } from '@dsh-chaos/report-schema/internal'
import { traceOf } from './trace.ts'

/** Those that reached their service, and that it did not refuse. After an error of its own, the work may have been done. */
export const writesOf = (seen: Observation): Attempt[] =>
  traceOf(seen).attempts.filter(
    ({ writes, ran, status = 200 }) => writes && ran > 0 && !(status >= 400 && status < 500),
  )

export const acceptedWrites = (seen: Observation): Attempt[] =>
  writesOf(seen).filter(({ status = 200 }) => status < 500)

/** Only half of its list reached the service. */
export const isPartial = ({ target, faults }: Attempt): boolean =>
  faults.some(({ action }) => traitsOf({ target, action }).isPartial)

export const wroteOverHttp = (seen: Observation): boolean => acceptedWrites(seen).length > 0

export const arrivals = (tries: Attempt[]): number => tries.reduce((sum, { ran }) => sum + ran, 0)

/** How often a service that honours idempotency keys did the work. */
export const effectsOf = (tries: Attempt[] = []): number =>
  new Set(tries.flatMap(({ key }) => key ?? [])).size + arrivals(tries.filter(({ key }) => !key))
