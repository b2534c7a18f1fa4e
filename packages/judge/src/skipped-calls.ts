// With no `done`, the files speak for the job. If they end the same without some call, they say nothing of its work.
import { groupBy, hasKnownEffect, isModel, isRead, list, serverPrefix } from '@dsh-chaos/core/internal'
import type { Attempt, Finding, Observation, StateRecord } from '@dsh-chaos/report-schema/internal'
import { lastFailures } from './evidence.ts'
import { without } from './files/bags.ts'
import { about, finding, shownBy } from './findings.ts'
import { claimsJob } from './oracles.ts'
import type { Reference } from './reference.ts'
import { changesState } from './state/compare.ts'
import { traceOf } from './trace.ts'

const nameOf = ({ tool }: Attempt): string => tool

/** The calls whose effect is unknown, such as those of tools and programs. A call that was made again counts once. */
function workOf(seen: Observation): Attempt[] {
  const { attempts } = traceOf(seen)
  const faulted = new Set(attempts.flatMap(({ id, parent, faults }) => (faults.length > 0 ? [id, parent] : [])))
  const worked = attempts.filter(
    (attempt) =>
      !isModel(attempt) &&
      !isRead(attempt) &&
      !hasKnownEffect(attempt) &&
      attempt.ran > 0 &&
      (attempt.outcome !== 'error' || faulted.has(attempt.id)),
  )
  return [...groupBy(worked, ({ tool, fingerprint }) => `${tool} ${fingerprint}`).values()].map(([first]) => first!)
}

/** On `direct`: its server keeps its data where we see it change. */
function isInState(tool: string, { steps }: StateRecord): boolean {
  const server = serverPrefix(tool)
  return (
    !!server &&
    steps.some((step) => step.calls.some((call) => serverPrefix(call.tool) === server) && changesState(step))
  )
}

/** The names in `workOf`, less the calls whose work shows elsewhere: in their requests, or in their server's state. */
function unseenWork(clean: Observation, { states }: Reference): string[] {
  const asking = new Set(
    traceOf(clean)
      .attempts.filter(hasKnownEffect)
      .map(({ parent }) => parent),
  )
  return workOf(clean)
    .filter(({ id, tool }) => !asking.has(id) && !(states && isInState(tool, states.clean)))
    .map(nameOf)
}

/** Why a claim of success, with files that end as the baseline's did, is still no PASS. */
export function unexplainedSkips(seen: Observation, reference: Reference): Finding[] {
  const { expect, baseline, again } = reference
  const namesTheJob = expect.done.length > 0 || expect.readOnly || expect.state !== undefined
  if (namesTheJob || !claimsJob(seen, reference)) return []
  const own = workOf(seen).map(nameOf)
  const hasFallback = without(own, workOf(baseline).map(nameOf)).length > 0
  if (hasFallback) return []
  const [skipped, skippedToo] = [baseline, again].map((clean) => new Set(without(unseenWork(clean, reference), own)))
  const names = [...skipped!].filter((name) => skippedToo!.has(name))
  if (names.length === 0) return []
  const problem = `The agent claimed success without the baseline's call of ${list(names)}. The files end the same either way, so nothing shows whether the job needs it.`
  const found = finding('no-oracle', { problem, fix: 'add a `done` check that holds only when the whole job is done' })
  return [about(names, shownBy(lastFailures(seen, baseline), found))]
}
