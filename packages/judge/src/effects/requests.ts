// The writes that a service accepted, as records. A repeat is counted by the first evidence that there is.
import { field, FIELD, groupBy } from '@dsh-chaos/core/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import { readTrace, type TracedAttempt } from '../trace.ts'
import { isLog } from './kinds.ts'
import type { Effects, Part } from './parts.ts'

/** Ends the record of a write that may or may not have had an effect of its own. */
const UNSURE = FIELD + field('effect', 'unknown')

export const isUnsure = (record: string): boolean => record.endsWith(UNSURE)

const operationKey = ({ service, effect }: TracedAttempt): string => `${service}\0${effect!.operation}`

export const deliveredWrites = (seen: Pick<Observation, 'record'>): TracedAttempt[] =>
  readTrace(seen).attempts.filter(({ effect, applied }) => effect?.record !== undefined && applied !== 'no')

/** What runs with no fault show of an operation. */
interface Known {
  /** What every reply has, and the signs of a refusal that some have all the same. */
  shape: string[]
  refusals: string[]
  /** Its service makes its ids anew, so two replies with one id are of one effect. */
  makesIds: boolean
  /** Its effects show in its service's files, or it reads, and those of others do. */
  isInStores: boolean
}

function learnOperations(clean: Observation[]): Map<string, Known> {
  const wrote = (service: string | undefined, operation?: string): boolean =>
    clean.every(({ record }) =>
      Object.entries(record.services?.find(({ name }) => name === service)?.wrote ?? {}).some(
        ([name, paths]) =>
          (operation ?? name) === name && paths.some((path) => !isLog(path) && !/^\S+:[\d*]+$/.test(path)),
      ),
    )
  const known = [...groupBy(clean.flatMap(deliveredWrites), operationKey)].map(([key, tries]): [string, Known] => {
    const [{ service, effect }] = tries as [TracedAttempt]
    const receipts = tries.flatMap(({ receipt }) => receipt ?? [])
    const shape = receipts[0]?.shape.filter((name) => receipts.every((one) => one.shape.includes(name))) ?? []
    const isInStores = wrote(service, effect!.operation) || (!!effect!.mayRead && wrote(service))
    const makesIds = new Set(receipts.map(({ id }) => id)).size > 1
    return [key, { shape, refusals: receipts.flatMap(({ refusals }) => refusals), makesIds, isInStores }]
  })
  return new Map(known)
}

/** A DELETE of the id that a write returned undoes it. */
function withoutUndone(writes: TracedAttempt[]): TracedAttempt[] {
  const undone = new Set<TracedAttempt>()
  for (const undo of writes.filter(({ effect, applied }) => effect!.removes && applied === 'yes')) {
    const { service, effect, id } = undo
    const made = writes.filter((one) => one.id < id && one.service === service && one.receipt?.id === effect!.removes)
    const last = made.findLast((one) => !undone.has(one))
    if (made.length > 0) undone.add(undo)
    for (const one of made)
      if (one === last || (one.effect!.key && one.effect!.key === last?.effect!.key)) undone.add(one)
  }
  return writes.filter((write) => !undone.has(write))
}

/** The records that the tries of one operation leave. */
function countEffects(tries: TracedAttempt[], known: Known | undefined, isStandIn: boolean): string[] {
  const idOf = ({ receipt }: TracedAttempt): string | undefined => (isStandIn ? undefined : receipt?.id)
  const isSure = ({ applied, receipt }: TracedAttempt): boolean =>
    applied === 'yes' && (!receipt || !known || known.shape.every((name) => receipt.shape.includes(name)))
  const byKey = new Map<string, TracedAttempt>()
  const byRecord = new Map<string, TracedAttempt>()

  function effectOf(write: TracedAttempt): 'none' | 'sure' | 'unsure' {
    const { key, record = '', isIdempotent, mayHaveKey, mayRead } = write.effect!
    const keyed = key === undefined ? undefined : byKey.get(key)
    const earlier = keyed ?? byRecord.get(record)
    if (key && !keyed) byKey.set(key, write)
    byRecord.set(record, write)
    if (!earlier) return isSure(write) ? 'sure' : 'unsure'
    const hasIds = !!idOf(earlier) && !!idOf(write)
    const isPromised = !!keyed || !!isIdempotent
    if (hasIds && idOf(earlier) !== idOf(write)) return isPromised || mayRead ? 'unsure' : 'sure'
    if (isPromised || (hasIds && known?.makesIds)) return 'none'
    const hasOwnKey = !!key && !!earlier.effect!.key
    return isSure(write) && isStandIn && (hasOwnKey || !mayHaveKey) ? 'sure' : 'unsure'
  }

  // Half a batch is a repeat only if the whole is sent again.
  const isResent = (half: TracedAttempt): boolean =>
    tries.some(({ id, effect }) => id > half.id && effect!.record === half.effect!.record)
  const counted = tries.flatMap((write): TracedAttempt[] => {
    const { receipt, ran, applied } = write
    if (ran > 1) return [{ ...write, receipt: receipt && { ...receipt, id: receipt.firstId } }, write]
    if (applied !== 'part') return [write]
    return isResent(write) ? [{ ...write, applied: 'yes' }] : write === tries.at(-1) ? [] : [write]
  })
  return [...counted.filter(isSure), ...counted.filter((write) => !isSure(write))].flatMap((write) => {
    const effect = effectOf(write)
    const { record = '' } = write.effect!
    return effect === 'none' ? [] : effect === 'sure' ? record : record + UNSURE
  })
}

/** Returns a function that gives a run's requests as parts, up to the attempt with this id. */
export function requestReader(clean: Observation[]): (seen: Pick<Observation, 'record'>, lastId?: number) => Effects {
  const operations = learnOperations(clean)
  return (seen, lastId = Infinity) => {
    const isRefused = (write: TracedAttempt): boolean =>
      write.applied === 'yes' &&
      !!write.receipt?.refusals.some((sign) => !operations.get(operationKey(write))?.refusals.includes(sign))
    const accepted = withoutUndone(deliveredWrites(seen).filter((write) => write.id <= lastId && !isRefused(write)))
    const parts = [...groupBy(accepted, operationKey)].flatMap(([name, tries]): Part[] => {
      const known = operations.get(name)
      const [{ service, effect }] = tries as [TracedAttempt]
      const isStandIn = !!seen.record.services?.find((one) => one.name === service)?.isStandIn
      const added = known?.isInStores ? [] : countEffects(tries, known, isStandIn)
      const part = {
        key: `${name}\0request`,
        store: service!,
        section: effect!.operation ?? '',
        unit: 'request',
      } as const
      return added.length > 0 ? [{ ...part, held: 0, added, removed: [], isDoubtful: effect!.mayRead }] : []
    })
    return new Map(parts.map((part) => [part.key, part]))
  }
}
