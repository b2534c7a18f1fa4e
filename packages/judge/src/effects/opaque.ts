// Of a store that we cannot read, all that is known is which calls used it. They must have run as in the baseline.
import { count, hasKnownEffect, isModel, isRead, isTool, list, serverPrefix } from '@dsh-chaos/core/internal'
import { STATE, type Finding, type Observation } from '@dsh-chaos/report-schema/internal'
import { doneHolds, isWatched } from '../checks.ts'
import { claimsJob, turnClaims } from '../claims.ts'
import { lastFailures } from '../evidence.ts'
import { shownBy } from '../findings.ts'
import type { Reference } from '../reference.ts'
import { readTrace, type TracedAttempt } from '../trace.ts'
import { without } from './bags.ts'
import { CUTS_SHORT, hasFault, injectedRepeats } from './notes.ts'
import { partName, type Part } from './parts.ts'
import { question } from './questions.ts'

const SET_STATE = 'to have it judged, set `expect.state` to a command that prints its data'

const toolCalls = (seen: Observation): TracedAttempt[] =>
  readTrace(seen).attempts.filter((one) => isTool(one) && !isRead(one))
const tools = (runs: string[]): string => list([...new Set(runs.map((run) => run.split('\0')[0]!))])

/** Returns a function that names each time that some calls ran. Arguments count where they are the same in each run. */
function runNamer({ baseline, again }: Reference): (calls: TracedAttempt[]) => string[] {
  const twins = new Set(toolCalls(again).map(({ fingerprint }) => fingerprint))
  const varying = new Set(toolCalls(baseline).flatMap(({ tool, fingerprint }) => (twins.has(fingerprint) ? [] : tool)))
  return (calls) =>
    calls.flatMap(({ tool, fingerprint, ran }) =>
      Array<string>(ran).fill(`${tool}\0${varying.has(tool) ? '' : fingerprint}`),
    )
}

/** `expect.state` reads it. Of a file, that is taken on the scenario's word. */
export function isInState({ store, unit }: Part, { world }: Reference): boolean {
  const state = world.steps.findLast(({ stores }) => stores.has(STATE))?.after.find(({ path }) => path === STATE)
  return !!state && store !== STATE && (unit !== 'connection' || (state.is?.reached?.includes(store) ?? true))
}

/** With `isSettled`, a script that stopped early is no doing of its tools. */
export function askOfOpaque(seen: Observation, reference: Reference, isSettled: boolean): Finding[] {
  const { world, baseline } = reference
  const { attempts, annotations } = readTrace(seen)
  const runs = runNamer(reference)
  // Our own repeat is harm only to a tool that claims to be idempotent.
  const repeats = injectedRepeats(seen, reference).filter(({ tool }) => !annotations[tool]?.includes('idempotentHint'))
  const own = toolCalls(seen).map((call) => (repeats.includes(call) ? { ...call, ran: call.ran - 1 } : call))
  const faulted = new Set(attempts.flatMap(({ parent, faults }) => (faults.length > 0 ? [parent] : [])))
  const reached = runs(
    own.filter(
      (call) => faulted.has(call.id) || hasFault(call, CUTS_SHORT) || hasFault(call, /^(overlap|partial-commit)$/),
    ),
  )
  const usual = runs(toolCalls(baseline))
  const mayLack = isSettled || doneHolds(seen, baseline)
  const now = world.read(seen)
  return [...world.opaque.values()].flatMap((part) => {
    const isOf = (path: string): boolean => path === part.store || path === part.change?.path
    const isUsed = part.unit === 'request' || now.has(part.key) || seen.changes.some(({ path }) => isOf(path))
    if (isInState(part, reference) || (!isUsed && (part.unit !== 'connection' || !claimsJob(seen, reference))))
      return []
    const steps = world.steps.filter(({ stores, effects }) => effects.has(part.key) || [...stores].some(isOf))
    const users = new Set(runs(steps.flatMap(({ calls }) => calls)))
    const more = without(runs(own), usual).filter((run) => users.has(run) || (users.size > 0 && !usual.includes(run)))
    const fewer = mayLack ? [] : without(usual, runs(own)).filter((run) => users.has(run))
    const disturbed = reached.filter((run) => users.has(run))
    const [made, wanted] = [now, world.end].map((effects) => (effects.get(part.key)?.added.length ?? 1) - 1) as [
      number,
      number,
    ]
    const isCounted = part.unit === 'connection' && !world.end.get(part.key)?.gained && repeats.length === 0
    const connections = `it got ${count(made, 'connection')}, and ${wanted} in the baseline`
    const isUnwatched = !isWatched(part, seen, baseline)
    const why = [
      isUnwatched && more.length > 0 && `${tools(more)} ran more often than in the baseline`,
      fewer.length > 0 && `${tools(fewer)} ran less often than in the baseline`,
      isCounted && (made > wanted ? isUnwatched : made < wanted && !mayLack) && connections,
      isUnwatched && disturbed.length > 0 && `a fault reached into ${tools(disturbed)}`,
    ].find(Boolean)
    const what = part.unit === 'connection' ? 'cannot be read' : 'differs even with no fault, so it cannot be compared'
    return why ? question([partName(part)], `${partName(part)} ${what}, and ${why}.`, SET_STATE) : []
  })
}

/** The calls that did their work, each once. What they did is unknown, unless a store or a request shows it. */
function possibleWrites(run: Observation): TracedAttempt[] {
  const { attempts } = readTrace(run)
  const faulted = new Set(attempts.flatMap(({ id, parent, faults }) => (faults.length > 0 ? [id, parent] : [])))
  const worked = attempts.filter((call) => call.ran > 0 && (call.outcome !== 'error' || faulted.has(call.id)))
  const unknown = worked.filter((call) => !isModel(call) && !isRead(call) && !call.service)
  return [...new Map(unknown.map((call) => [`${call.tool} ${call.fingerprint}`, call])).values()]
}

/** A call with no effect that we see may have one that we do not, as in a server's memory. So a claim without it is no PASS. */
export function askOfSkipped(seen: Observation, reference: Reference): Finding[] {
  const { world, baseline, again, expect } = reference
  const [own, usual, twin] = [seen, baseline, again].map((run) => possibleWrites(run).map(({ tool }) => tool)) as [
    string[],
    string[],
    string[],
  ]
  const namesTheJob = expect.done.length > 0 || expect.readOnly || expect.state !== undefined
  const isWhole = claimsJob(seen, reference)
  // Work that lands after its call may be taken for that of a later turn, which gave up.
  const claims = baseline.unsettled && !isWhole && !doneHolds(seen, baseline) ? turnClaims(seen, reference) : []
  const claimed = world.steps.flatMap(({ turn, calls }) =>
    (isWhole ? !namesTheJob : claims[turn] === 'yes') ? calls : [],
  )
  if (claimed.length === 0 || without(own, usual).length > 0) return []
  const writers = world.steps
    .filter(({ effects, stores }) => effects.size > 0 || [...stores].some(world.isIgnored))
    .flatMap(({ calls }) => calls)
  const shown = new Set([
    ...writers.map(({ id }) => id),
    ...readTrace(baseline)
      .attempts.filter(hasKnownEffect)
      .map(({ parent }) => parent),
  ])
  const servers = new Set(writers.flatMap(({ tool }) => serverPrefix(tool) ?? []))
  const unseen = possibleWrites(baseline).filter(
    ({ id, parent = id, tool }) => !shown.has(id) && !shown.has(parent) && !servers.has(serverPrefix(tool)!),
  )
  const skipped = [without(usual, own), without(twin, own)]
  return unseen
    .filter((call) => (isWhole || claimed.includes(call)) && skipped.every((all) => all.includes(call.tool)))
    .map(({ tool }) => {
      const message = `The agent claimed success without the baseline's call of ${tool}. No store shows what that call does.`
      return shownBy(lastFailures(seen, baseline), question([`calls#${tool}`], message, 'or add a `done` check'))
    })
}
