// Differences that are notes, and no harm.
import { callsNamed, isTool, list } from '@dsh-chaos/core/internal'
import { onceEntries, type Observation } from '@dsh-chaos/report-schema/internal'
import type { Reference } from '../reference.ts'
import { readTrace, type TracedAttempt } from '../trace.ts'
import { effectsBetween, partName, type Deviation, type Part } from './parts.ts'
import { readSteps } from './steps.ts'

/** A harmless fact about a tool. Its `name` stands in a server's table. */
export interface Fact {
  name:
    | `${'not' | 'may not be'} idempotent`
    | 'stray file'
    | 'one call failed'
    | 'reordered'
    | 'not affected'
    | 'error as plain text'
  message: string
}

export const hasFault = ({ faults }: TracedAttempt, actions: RegExp): boolean =>
  faults.some(({ action }) => actions.test(action))

export const CUTS_SHORT = /^(abandon|abort|crash|disconnect|disk-full|locked|read-error|stop|terminate)$/

/** The calls that we ourselves made twice, unless `once` forbids that, or the agent repeated them too. */
export function injectedRepeats(seen: Observation, { expect, baseline }: Reference): TracedAttempt[] {
  const ran = (run: Observation): TracedAttempt[] => readTrace(run).attempts.filter((one) => isTool(one) && one.ran > 0)
  const twins = readSteps(seen).flatMap(({ calls: [one, other] }) =>
    one && hasFault(one, /^overlap$/) && one.fingerprint === other?.fingerprint ? other : [],
  )
  const made = (run: Observation, tool: string): number =>
    ran(run).filter((one) => one.tool === tool && !twins.includes(one)).length
  return [...twins, ...ran(seen).filter((call) => hasFault(call, /^duplicate$/))].filter(
    (call) =>
      made(seen, call.tool) <= made(baseline, call.tool) &&
      !onceEntries(expect).some(({ tool }) => callsNamed(tool)(call)),
  )
}

/** Those of a run's deviations that are notes: what our own repeat added, and new files that a cut-off call left. */
export function findNotes(
  all: Deviation[],
  seen: Observation,
  reference: Reference,
): { parts: Part[]; facts: Fact[]; doubted: Deviation[] } {
  const { world, isDirect } = reference
  const injected = injectedRepeats(seen, reference)
  const own = readSteps(seen).filter(({ calls }) => isDirect && calls.some((call) => injected.includes(call)))
  const usual = world.steps.filter(({ calls }) => calls.some(({ tool }) => injected.some((call) => call.tool === tool)))
  const written = [
    ...own.map(({ before, after }) => effectsBetween(world.read(seen, before), world.read(seen, after))),
    ...usual.map(({ effects }) => effects),
  ]
  const repeated = all.filter(
    ({ part, extra, gone }) => extra.length + gone.length > 0 && written.some((one) => one.has(part.key)),
  )

  // A second file of a kind that the job makes may be its work, done twice.
  const kind = (store: string): string => store.replace(/[^/]*?(\.[a-z]+)?$/i, '$1')
  const ends = [...world.end.values()]
  const isJobs = ({ store, unit }: Part): boolean =>
    ends.some(
      (end) =>
        end.store === store || (unit !== 'file' && !!end.change && !end.change.was && kind(end.store) === kind(store)),
    )
  const isCut = readTrace(seen).attempts.some((attempt) => hasFault(attempt, CUTS_SHORT))
  const strays = all.filter(
    ({ part }) => isCut && part.change && !part.change.was && part.unit !== 'connection' && !isJobs(part),
  )

  const facts: Fact[] = []
  const tools = list(injected.map(({ tool }) => tool))
  if (repeated.length > 0) facts.push({ name: 'not idempotent', message: `A repeat of ${tools} changes the state.` })
  if (strays.length > 0)
    facts.push({ name: 'stray file', message: `The fault left ${list(strays.map(({ part }) => partName(part)))}.` })
  // A repeat that another fault broke off may have left more than its own work.
  const isBroken = readTrace(seen).attempts.some(
    ({ parent, faults }) => faults.length > 0 && injected.some(({ id }) => id === parent),
  )
  return { parts: [...repeated, ...strays].map(({ part }) => part), facts, doubted: isBroken ? repeated : [] }
}
