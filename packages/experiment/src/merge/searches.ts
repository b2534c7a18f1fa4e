import { addUsage, doubtsAbout, failuresByHarm, withVerdict } from '@dsh-chaos/judge/internal'
import type { ExploreReport, Finding } from '@dsh-chaos/report-schema'
import { isPass, type ExploreFailure, type TrialResult } from '@dsh-chaos/report-schema/internal'
import { covered } from '../explore/summary.ts'
import { attemptPool } from '../explore/trial-log.ts'
import { markKnown } from '../suite/marks.ts'

const distinct = <T>(items: T[]): T[] => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()]

/** Reused DSH processes that hid something in one shard may have hidden a failure in any other. */
function voidIfWarm(result: TrialResult, { shard, warmUnreliable }: ExploreReport): TrialResult {
  if (result.judged !== 'warm' || !isPass(result.status)) return result
  const message = `They passed in a reused DSH process, but shard ${shard?.index}/${shard?.total} found such processes unreliable. Run every shard with --cold. ${warmUnreliable}`
  return { ...result, status: 'inconclusive', findings: [{ code: 'evidence-incomplete', message }] }
}

/** The findings of a shard that are not drawn from its trials. */
const ownDoubts = ({ findings, results }: ExploreReport): Finding[] =>
  findings.slice(0, findings.length - doubtsAbout(results, false).length)

/** Of shards that were given --against. A doubt that only the merge raised is new. */
function changeOf(shards: ExploreReport[], { verdict, findings }: ExploreReport): string | undefined {
  if (shards.some(({ change }) => change === undefined)) return undefined
  if (verdict === 'PASS') return shards[0]!.change
  const seen = new Set(shards.flatMap((shard) => shard.findings.map(({ code }) => code)))
  const isNew =
    shards.some((shard) => shard.verdict !== 'PASS' && shard.change === 'new') ||
    findings.some(({ code }) => !seen.has(code))
  return isNew ? 'new' : 'unchanged'
}

/** One search from its shards. `problems` are those of the set of shards. */
export function mergeSearches(shards: ExploreReport[], problems: Finding[]): ExploreReport {
  const ran = shards.filter(({ skipped }) => skipped === undefined)
  if (ran.length === 0) return { ...shards[0]!, shard: undefined }
  const first = ran.find(({ results }) => results.length > 0) ?? ran[0]!
  const unreliable = ran.find(({ warmUnreliable }) => warmUnreliable !== undefined)
  const { pool, indexOf } = attemptPool()
  const results = ran
    .flatMap((report) => report.results.map((result) => ({ result, report })))
    .sort((a, b) => a.result.index - b.result.index)
    .map(({ result, report }) => ({ ...result, attempts: result.attempts.map((at) => indexOf(report.attempts[at]!)) }))
    .map((result) => (unreliable ? voidIfWarm(result, unreliable) : result))
  const latestFirst = ran.flatMap(({ failures }) => failures).sort((a, b) => b.trial - a.trial)
  const failures = [...new Map(latestFirst.map((failure) => [failure.cause, failure])).values()].map(
    (failure): ExploreFailure => ({
      ...failure,
      similar: Math.max(results.filter(({ cause }) => cause === failure.cause).length - 1, 0),
    }),
  )
  const bailed = ran.length < shards.length && {
    code: 'too-few-trials',
    message: 'The search is not complete: a shard left it out, after a failure under --bail.',
  }
  const complete = problems.length === 0 && shards.every((shard) => shard.complete)
  const merged = withVerdict({
    ...first,
    complete,
    hosts: ran.some(({ hosts }) => hosts === 'warm') ? 'warm' : 'cold',
    knownFailure: ran.find(({ knownFailure }) => knownFailure)?.knownFailure,
    warmUnreliable: unreliable?.warmUnreliable,
    failures: failuresByHarm(failures),
    findings: distinct([
      ...problems,
      ...(bailed ? [bailed] : []),
      ...ran.flatMap(ownDoubts),
      ...doubtsAbout(results, complete),
    ]),
    leftOut: distinct(ran.flatMap(({ leftOut }) => leftOut)),
    notes: distinct(ran.flatMap(({ notes }) => notes)),
    skippedMs: ran.reduce((sum, { skippedMs }) => sum + skippedMs, 0),
    coverage: covered(first.coverage, results),
    results,
    attempts: pool,
    usage: ran.map(({ usage }) => usage).reduce(addUsage),
    durationMs: Math.max(...ran.map(({ durationMs }) => durationMs)),
    shard: undefined,
  })
  return markKnown({ ...merged, change: changeOf(ran, merged) })
}
