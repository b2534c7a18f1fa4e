// How the states of a run on `direct` take part in its verdict.
import { groupBy } from '@dsh-chaos/core/internal'
import type { Finding, Observation, StateRecord } from '@dsh-chaos/report-schema/internal'
import { claimsJob } from '../oracles.ts'
import type { Reference } from '../reference.ts'
import { differingParts, showStates } from './compare.ts'
import { isInterrupted, judgeStates, type StateJudgement } from './oracles.ts'
import type { StateReference } from './reference.ts'

export interface RunStates extends StateJudgement {
  /** For the other oracles. Where the states have spoken, it compares no files. */
  reference: Reference
  /** That a repeat changes the state is a fact of the tool, and no harm. */
  mayRepeat?: boolean
}

const byCall = ({ steps }: StateRecord): Map<string, unknown[]> =>
  groupBy(
    steps.flatMap(({ calls }) => calls),
    ({ tool }) => tool,
  )

/** Its only faults were judged by their own steps, and no call was made again. How it then ended is the script's doing. */
function isSettledByItsSteps(run: StateRecord, clean: StateRecord): boolean {
  const faulted = run.steps.filter(({ calls }) => calls.some(({ actions }) => actions.length > 0))
  const usual = byCall(clean)
  return (
    faulted.every(isInterrupted) &&
    [...byCall(run)].every(([tool, calls]) => calls.length <= (usual.get(tool)?.length ?? 0))
  )
}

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
  const { findings, facts } = judgeStates(run, states, seen.otherOrder)
  const has = (name: string): boolean => facts.some((fact) => fact.name === name)
  const isRepeated = has('not idempotent') || has('may not be idempotent')
  const mayRepeat = !!reference.allowsRepeats && isRepeated && expect.done.length === 0
  const isSettled = findings.length > 0 || isSettledByItsSteps(run, states.clean) || mayRepeat
  const shortfalls: typeof files.shortfalls = (changes) =>
    isSettled || reference.comparesState
      ? []
      : files.shortfalls(changes).filter(({ change }) => change !== 'added' || !has('stray file'))
  const comparesEnd = reference.comparesState && !isSettled && reference.noOracle.length === 0 && !expect.readOnly
  const end = comparesEnd && expect.done.length === 0 && claimsJob(seen, reference) ? differentEnd(run, states) : []
  return {
    findings: [...findings, ...end],
    facts,
    mayRepeat,
    reference: { ...reference, files: { ...files, shortfalls } },
  }
}
