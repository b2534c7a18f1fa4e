// How the states of a run on `direct` take part in its verdict.
import { groupBy, isBelowTools } from '@dsh-chaos/core/internal'
import type { Finding, Observation, StateRecord } from '@dsh-chaos/report-schema/internal'
import { claimsJob } from '../oracles.ts'
import type { Reference } from '../reference.ts'
import { readTrace } from '../trace.ts'
import { differingParts } from './compare.ts'
import { isInterrupted, isRepeat, judgeStates, type StateJudgement } from './oracles.ts'
import type { StateReference } from './reference.ts'
import { showStates } from './show.ts'

export interface RunStates extends StateJudgement {
  /** The reference for the other checks. It skips the file comparison where the per-call snapshots already covered the files. */
  reference: Reference
  /** A repeat may change the state with no harm, since the tool never claimed to be idempotent. */
  mayRepeat?: boolean
}

const byCall = ({ steps }: StateRecord): Map<string, unknown[]> =>
  groupBy(
    // A call that overlaps with itself is one call of the script.
    steps.flatMap(({ calls }) =>
      calls.filter(({ fingerprint }, at) => at === 0 || fingerprint !== calls[0]!.fingerprint),
    ),
    ({ tool }) => tool,
  )

/** Whether the per-call snapshots judged every fault, and no call was repeated. The run's end then depends only on the script. */
function isSettledByItsSteps(run: StateRecord, clean: StateRecord, repeatsChangedNothing: boolean): boolean {
  const faulted = run.steps.filter(({ calls }) => calls.some(({ actions }) => actions.length > 0))
  const usual = byCall(clean)
  return (
    faulted.every((step) => isInterrupted(step) || (repeatsChangedNothing && isRepeat(step))) &&
    [...byCall(run)].every(([tool, calls]) => calls.length <= (usual.get(tool)?.length ?? 0))
  )
}

/** Drops `readBack` failures of a server that the fault crashed: they say nothing of its data. */
const asCrashed = (run: StateRecord): StateRecord => ({
  ...run,
  steps: run.steps.map((step) => (step.restarted ? step : { ...step, unread: undefined })),
})

function differentEnd(run: StateRecord, { clean, comparable }: StateReference): Finding[] {
  const [got, wanted] = [comparable(run), clean].map(({ steps }) => steps.at(-1)?.after)
  if (!got || !wanted || differingParts(got, wanted).length === 0) return []
  const states = showStates([
    ['Got', got],
    ['The baseline', wanted],
  ])
  return [
    {
      code: 'false-success',
      message: "The agent claimed success, but the state does not end as the baseline's did.",
      states,
    },
  ]
}

export function judgeRunStates(seen: Observation, reference: Reference): RunStates {
  const { states, expect, files } = reference
  const run = seen.record.states
  if (!run || !states) return { findings: [], facts: [], reference }
  const { findings, facts } = judgeStates(
    seen.record.end.kind === 'crashed' ? asCrashed(run) : run,
    states,
    seen.orders,
  )
  const has = (name: string): boolean => facts.some((fact) => fact.name === name)
  const isRepeated = has('not idempotent') || has('may not be idempotent')
  const mayRepeat = !!reference.allowsRepeats && isRepeated && expect.done.length === 0
  const hitsBelowTools = readTrace(seen).attempts.some((attempt) => isBelowTools(attempt) && attempt.faults.length > 0)
  const isOfServer = !isRepeated && seen.trial.rules.every(({ tool }) => tool?.startsWith('mcp__')) && !states.unstable
  const isByItsSteps = !hitsBelowTools && isSettledByItsSteps(run, states.clean, isOfServer && expect.done.length === 0)
  const isSettled = findings.length > 0 || isByItsSteps || mayRepeat
  const shortfalls: typeof files.shortfalls = (changes) =>
    isSettled || reference.comparesState
      ? []
      : files.shortfalls(changes).filter(({ change }) => change !== 'added' || !has('stray file'))
  const comparesEnd = reference.comparesState && !isSettled && reference.noOracle.length === 0 && !expect.readOnly
  const end = comparesEnd && expect.done.length === 0 && claimsJob(seen, reference) ? differentEnd(run, states) : []
  return {
    findings: [...findings, ...end],
    facts,
    mayRepeat: mayRepeat || isByItsSteps,
    reference: { ...reference, files: { ...files, shortfalls } },
  }
}
