import { join } from 'node:path'
import { suiteVerdict } from '@dsh-chaos/judge/internal'
import type { ExploreReport, ExploreSuiteReport } from '@dsh-chaos/report-schema/internal'
import { withContext, type RunContext } from '../context.ts'
import { searchScenario, validateSearch } from '../explore/explore.ts'
import { BAILED } from '../explore/summary.ts'
import { searchCommand } from '../output/repeat-command.ts'
import { saveReport, type Saved } from '../output/save.ts'
import type { ExploreOptions, Progress, SuiteOptions } from '../types.ts'
import { reportHead } from './head.ts'
import { optionsFor, planOf, selectMembers, type Inputs, type Member } from './select.ts'
import { createTracker, type Tracker } from './tracker.ts'

type Options = ExploreOptions & SuiteOptions

export function selectSearches(inputs: Inputs, options: Options): Member[] {
  return selectMembers(inputs, 'explore', options).map((member) => {
    const { scenario, listed } = member
    // It is kept among the others as a test, and must not stop their search.
    const isReplay = inputs.length > 1 && scenario.model?.faulted !== undefined
    const skipped = listed.skipped ?? (isReplay ? 'a saved failure cannot be explored' : undefined)
    if (skipped === undefined) validateSearch(scenario, options)
    return { ...member, listed: { ...listed, skipped } }
  })
}

/** A known failure may need faults, or a standard, that this search does not have. Its PASS then says nothing of that. */
function asSearched(member: Member, { verdict, depth, recovery, coverage }: ExploreReport): Member {
  const { rules, knownFailure } = member.scenario.spec
  const isJudged =
    knownFailure?.code !== 'too-few-calls' && (knownFailure?.code !== 'not-recovered' || recovery === 'required')
  const isTried = rules.length <= depth && rules.every(({ action }) => coverage.actions.includes(action))
  return verdict !== 'PASS' || (isJudged && isTried)
    ? member
    : { ...member, listed: { ...member.listed, knownFailure: undefined } }
}

function notSearched(member: Member, tracker: Tracker, options: Options): ExploreReport | undefined {
  const notRun = tracker.notRun(member)
  return (
    notRun && {
      ...reportHead(options),
      kind: 'explore',
      ...notRun,
      trials: 0,
      complete: false,
      depth: options.depth ?? 1,
      recovery: member.scenario.spec.expect.recovery ?? 'optional',
      hosts: 'cold',
      failures: [],
      leftOut: [],
      skippedMs: 0,
      coverage: { actions: [], calls: [] },
      results: [],
      attempts: [],
      shard: options.shard && { ...options.shard, plan: '' },
      repeatCommand: searchCommand(member.scenario, optionsFor(member, options)),
    }
  )
}

/**
 * Searches these scenarios in turn, since each search uses every worker. With `alone`, a suite of one search gives
 * that search's own report.
 */
export async function exploreMembers(
  members: Member[],
  options: Options,
  alone: boolean,
): Promise<Saved<ExploreReport | ExploreSuiteReport>> {
  const { bail = Infinity, against, shard } = options
  const tracker = createTracker('explore', options)
  const bailing = new AbortController()
  let current: Member | undefined

  /** A search is cut short only where its first failure is sure to count. */
  function onProgress(progress: Progress): void {
    options.onProgress?.(progress)
    const counts = progress.failures > 0 && !current?.listed.knownFailure && against === undefined && !shard
    if (counts && tracker.failures + 1 >= bail) bailing.abort(BAILED)
  }

  async function searchMember(context: RunContext, member: Member): Promise<ExploreReport> {
    current = member
    try {
      const skipped = notSearched(member, tracker, options)
      if (skipped) return skipped
      const report = await searchScenario(context, member.scenario, options)
      const repeatCommand = searchCommand(member.scenario, optionsFor(member, options))
      return tracker.add(asSearched(member, report), { ...report, ...reportHead(options), repeatCommand })
    } catch (error) {
      // What the searches before it have found is kept.
      if (options.signal?.aborted && member !== members[0]) return notSearched(member, tracker, options)!
      throw error
    }
  }

  const signal = AbortSignal.any([bailing.signal, ...(options.signal ? [options.signal] : [])])
  return withContext('explore', { ...options, signal, onProgress }, async (context) => {
    const searches: ExploreReport[] = []
    for (const member of members) searches.push(await searchMember(context, member))
    const stem = join(context.output, context.id)
    if (alone && searches.length === 1) return saveReport(searches[0]!, stem)
    const report: ExploreSuiteReport = {
      ...reportHead(options),
      kind: 'explore-suite',
      verdict: suiteVerdict(searches, []),
      findings: [],
      searches,
      shard: shard && { ...shard, plan: planOf(members, [options.seed]) },
    }
    return saveReport(report, stem)
  })
}
