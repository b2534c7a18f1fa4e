// The calls of a run whose transport says that they change something.
import { isWrite } from '@dsh-chaos/core/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import { countRuns, readTrace, type TracedAttempt } from './trace.ts'

/** Those that reached their service, and that it did not refuse. */
export const deliveredWrites = (seen: Observation): TracedAttempt[] =>
  readTrace(seen).attempts.filter((attempt) => isWrite(attempt) && attempt.applied !== 'no')

export const acceptedWrites = (seen: Observation): TracedAttempt[] =>
  deliveredWrites(seen).filter(({ applied }) => applied !== 'unknown')

/** Only half of its list reached the service. */
export const isPartial = ({ applied }: TracedAttempt): boolean => applied === 'part'

export const wroteToService = (seen: Observation): boolean => acceptedWrites(seen).length > 0

export const hasKey = ({ effect }: TracedAttempt): boolean => !!effect?.key

/** How often a service that honours idempotency keys did the work. */
export const countEffects = (tries: TracedAttempt[] = []): number =>
  new Set(tries.flatMap(({ effect }) => effect?.key ?? [])).size + countRuns(tries.filter((one) => !hasKey(one)))
