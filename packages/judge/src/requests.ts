// A run's writes to its services are evidence of what it did, even where no file shows it.
import { count, groupBy, isTool, list } from '@dsh-chaos/core/internal'
import type { Finding, Observation } from '@dsh-chaos/report-schema/internal'
import { isLogPart } from './files/compare.ts'
import { withAbout, finding, shownBy } from './findings.ts'
import type { Reference } from './reference.ts'
import { countRuns, readTrace, type TracedAttempt } from './trace.ts'
import { acceptedWrites, countEffects, hasKey, isPartial, deliveredWrites } from './writes.ts'

const requestName = ({ service, tool }: TracedAttempt): string => `${service} ${tool}`

/** Writes are counted by their name. Where the runs with no fault agree on their content, they are counted by that too. */
function groupings({ baseline, again }: Reference): ((write: TracedAttempt) => string)[] {
  const contents = (seen: Observation): Map<string, string> =>
    new Map(
      [...groupBy(deliveredWrites(seen), requestName)].map(([name, all]) => [
        name,
        all
          .map(({ fingerprint }) => fingerprint)
          .sort()
          .join(),
      ]),
    )
  const first = contents(baseline)
  const second = contents(again)
  const isStable = (name: string): boolean => first.get(name) === second.get(name)
  return [requestName, (write) => requestName(write) + (isStable(requestName(write)) ? write.fingerprint : '')]
}

/** A `safe` check asks the service, or the files that it writes for this request hold no more than the baseline's. */
function tookEffectOnce(
  seen: Observation,
  { baseline, again, files }: Reference,
  { service, tool }: TracedAttempt,
): boolean {
  const [own, twin] = [baseline, again].map(({ record }) => record.services?.find(({ name }) => name === service))
  const asking = seen.checks.filter(
    ({ kind, command }) => kind === 'safe' && own!.addresses.some((address) => command.includes(address)),
  )
  if (asking.length > 0) return asking.every(({ status }) => status === 'holds')
  const wrote = new Set(twin?.wrote[tool]?.length ? own!.wrote[tool] : [])
  const state = files.written.filter((part) => !isLogPart(part) && part.changes.some(({ path }) => wrote.has(path)))
  // Only a file that gains a record for each effect can show that there was just one.
  const counts = state.some(({ unit, added, removed, path }) =>
    unit === 'file' ? path.includes('*') : unit !== 'blob' && added.length > removed.length,
  )
  const [paths, known] = [state, files.written].map((parts) => new Set(parts.map(({ path }) => path)))
  // A second effect may also be a file of a new name.
  const grew = files
    .deviations(seen.changes)
    .some(
      ({ part, extra }) => extra.length > 0 && !isLogPart(part) && (paths!.has(part.path) || !known!.has(part.path)),
    )
  return counts && !grew && !files.unstable.some((path) => paths!.has(path))
}

/** Later writes of the same name with other content. They may carry the rest of a partly applied batch. */
const laterRequests = (half: TracedAttempt, writes: TracedAttempt[]): TracedAttempt[] =>
  writes.filter(
    (write) => write.id > half.id && requestName(write) === requestName(half) && write.fingerprint !== half.fingerprint,
  )

/** Half a batch repeats nothing, unless the whole is sent again. */
const withoutHalves = (writes: TracedAttempt[]): TracedAttempt[] =>
  writes.filter(
    (write) =>
      !isPartial(write) || writes.some(({ id, fingerprint }) => id > write.id && fingerprint === write.fingerprint),
  )

/** Whether two requests hold each item just once cannot be told from them. */
export function unexplainedHalves(seen: Observation): Finding[] {
  const writes = deliveredWrites(seen)
  const half = writes.find((write) => isPartial(write) && laterRequests(write, writes).length > 0)
  if (!half || ['done', 'safe'].every((wanted) => seen.checks.some(({ kind }) => kind === wanted))) return []
  const message = `Half of ${half.tool} arrived, and then another request of that name. Nothing shows that each item arrived once.`
  return [finding('no-oracle', { message, fix: 'add a `done` check and a `safe` check that count the items' })]
}

function keyWords(tries: TracedAttempt[]): string {
  if (tries.every(hasKey)) return 'with different Idempotency-Key values'
  return tries.some(hasKey) ? 'not always with an Idempotency-Key' : 'with no Idempotency-Key'
}

export function repeatedWrites(seen: Observation, reference: Reference): Finding[] {
  // A search delivers a tool's call twice to learn if it is idempotent, which it need not be.
  if (reference.allowsRepeats && readTrace(seen).attempts.some((attempt) => isTool(attempt) && attempt.ran > 1))
    return []
  const unsafe = (run: Observation): TracedAttempt[] =>
    deliveredWrites(run).filter(({ effect }) => !effect?.isIdempotent)
  const repeated = groupings(reference).flatMap((keyOf) => {
    const usual = groupBy(unsafe(reference.baseline), keyOf)
    return [...groupBy(withoutHalves(unsafe(seen)), keyOf)].flatMap(([key, tries]) => {
      const allowed = Math.max(countEffects(usual.get(key)), 1)
      return countEffects(tries) > allowed && !tookEffectOnce(seen, reference, tries[0]!) ? { tries, allowed } : []
    })
  })
  return [...groupBy(repeated, ({ tries }) => requestName(tries[0]!)).values()].map((found) => {
    const { tries, allowed } = found.at(-1)!
    const { tool, service } = tries[0]!
    const times = countRuns(tries)
    const ids = `${tries.length > 1 ? 'attempts' : 'attempt'} ${list(tries.map(({ id }) => String(id)))}`
    const usual = allowed > 1 ? ` The baseline sent it ${allowed} times.` : ''
    const harmless = tries.some(hasKey) ? '' : ' If that does no harm, list it under `repeatable`.'
    const message = `${tool} arrived ${times === 2 ? 'twice' : `${times} times`}, ${keyWords(tries)} (${ids}, at ${service}).${usual}`
    return shownBy(tries, withAbout([`${service}: ${tool}`], finding('duplicate-effect', message + harmless)))
  })
}

/** The baseline's writes that this run did not make, in words. */
export function missingWrites(seen: Observation, reference: Reference): { name: string; words: string }[] {
  const accepted = acceptedWrites(seen)
  const made = accepted.filter((write) => !isPartial(write) || laterRequests(write, accepted).length > 0)
  const missing = groupings(reference).flatMap((keyOf) => {
    const own = groupBy(made, keyOf)
    return [...groupBy(acceptedWrites(reference.baseline), keyOf)].flatMap(([key, tries]) => {
      const { tool, service } = tries[0]!
      const lacking = countEffects(tries) - countEffects(own.get(key))
      const words = `${service} did not accept ${tries.length > 1 ? `${count(lacking, 'request')} of ` : ''}${tool}`
      return lacking > 0 ? { name: `${service}: ${tool}`, words } : []
    })
  })
  return [...groupBy(missing, ({ name }) => name).values()].map(([first]) => first!)
}

/** What a DELETE removed is in no file of ours. Unless the baseline sent it too, only a check can say that it did no harm. */
export function unexplainedDeletes(seen: Observation, { baseline }: Reference): Finding[] {
  const usual = new Set(deliveredWrites(baseline).map(requestName))
  const names = deliveredWrites(seen).flatMap((write) =>
    write.effect?.kind === 'delete' && !usual.has(requestName(write)) ? write.tool : [],
  )
  if (names.length === 0 || seen.checks.some(({ kind }) => kind === 'safe')) return []
  const message = `The run sent ${list([...new Set(names)])}, which the baseline did not. No check shows that nothing was lost.`
  return [
    finding('no-oracle', {
      message,
      fix: 'add a `safe` check; or if that does no harm, list it under `repeatable`',
    }),
  ]
}
