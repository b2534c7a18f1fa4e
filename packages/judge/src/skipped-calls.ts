// With no `done`, the files speak for the job. If they end the same without some call, they say nothing of its work.
import { groupBy, hasKnownEffect, isModel, isRead, list, serverPrefix } from '@dsh-chaos/core/internal'
import type { Attempt, Finding, Observation, StateRecord } from '@dsh-chaos/report-schema/internal'
import { lastFailures } from './evidence.ts'
import { without } from './files/bags.ts'
import { withAbout, finding, shownBy } from './findings.ts'
import { claimsJob } from './oracles.ts'
import type { Reference } from './reference.ts'
import { changesState } from './state/compare.ts'
import { readTrace } from './trace.ts'

const toolName = ({ tool }: Attempt): string => tool

/** The calls whose effect is unknown, such as those of tools and programs. A call that was made again counts once. */
function possibleWrites(seen: Observation): Attempt[] {
  const { attempts } = readTrace(seen)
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

/** The names in `possibleWrites`, less the calls whose work shows elsewhere: in their requests, or in their server's state. */
function unseenWork(clean: Observation, { states }: Reference): string[] {
  const asking = new Set(
    readTrace(clean)
      .attempts.filter(hasKnownEffect)
      .map(({ parent }) => parent),
  )
  return possibleWrites(clean)
    .filter(({ id, tool }) => !asking.has(id) && !(states && isInState(tool, states.clean)))
    .map(toolName)
}

/** Why a claim of success, with files that end as the baseline's did, is still no PASS. */
export function unexplainedSkips(seen: Observation, reference: Reference): Finding[] {
  const { expect, baseline, again } = reference
  const namesTheJob = expect.done.length > 0 || expect.readOnly || expect.state !== undefined
  if (namesTheJob || !claimsJob(seen, reference)) return []
  const own = possibleWrites(seen).map(toolName)
  const hasFallback = without(own, possibleWrites(baseline).map(toolName)).length > 0
  if (hasFallback) return []
  const [skipped, skippedToo] = [baseline, again].map((clean) => new Set(without(unseenWork(clean, reference), own)))
  const names = [...skipped!].filter((name) => skippedToo!.has(name))
  if (names.length === 0) return []
  const message = `The agent claimed success without the baseline's call of ${list(names)}. The files end the same either way, so nothing shows whether the job needs it.`
  const found = finding('no-oracle', {
    message,
    fix: 'add a `done` check that holds only when the whole job is done',
  })
  return [withAbout(names, shownBy(lastFailures(seen, baseline), found))]
}
