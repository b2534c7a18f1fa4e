// Compares the states of a run on `direct`.
import type { State, StateRecord, StateStep } from '@dsh-chaos/report-schema/internal'

/** The parts in which two states differ. */
export function differingParts(one: State, other: State): string[] {
  return Object.keys({ ...one, ...other })
    .filter((part) => one[part]?.hash !== other[part]?.hash)
    .sort()
}

export const changesState = ({ before, after }: StateStep): boolean => differingParts(before, after).length > 0

export const allStates = ({ steps }: StateRecord): State[] => steps.flatMap(({ before, after }) => [before, after])

export const mapStates = ({ tools, steps }: StateRecord, change: (state: State) => State): StateRecord => ({
  tools,
  steps: steps.map((step) => ({ ...step, before: change(step.before), after: change(step.after) })),
})

/** The parts that some call changed. */
export const touchedParts = (records: StateRecord[]): Set<string> =>
  new Set(records.flatMap(({ steps }) => steps.flatMap(({ before, after }) => differingParts(before, after))))

/**
 * Leaves out what a server wrote as it started, such as its process id, for as long as that stays as it was written, or
 * only grows, as a log does. The `touched` parts are its data, and stay in.
 */
export function withoutStartupFiles({ steps, tools }: StateRecord, touched: Set<string>): StateRecord {
  let started = steps[0]?.before ?? {}
  const own = Object.keys(started).filter((part) => part !== '' && !touched.has(part))
  function less(state: State): State {
    const rest = { ...state }
    for (const part of own) {
      const was = started[part]
      const is = state[part]
      if (is?.hash === was?.hash || (was?.text !== undefined && is?.text?.startsWith(was.text))) delete rest[part]
      else rest[part] = { hash: '', ...is, added: false }
    }
    return rest
  }
  const comparable = steps.map((step) => {
    const before = less(step.before)
    if (step.restarted) started = step.after
    return { ...step, before, after: less(step.after) }
  })
  return { tools, steps: comparable }
}

/** The parts in which two runs with no fault disagree. */
export function unstableParts(one: StateRecord, other: StateRecord): string[] {
  const parts = one.steps.flatMap(({ before, after }, at) => {
    const twin = other.steps[at]
    return twin ? [...differingParts(before, twin.before), ...differingParts(after, twin.after)] : []
  })
  return [...new Set(parts)]
}

/** Where these calls led from this state, in a run that made them one after the other. */
export function stateAfter({ before, calls }: StateStep, { steps }: StateRecord): State | undefined {
  const wanted = calls.map(({ fingerprint }) => fingerprint).join()
  for (const [at, step] of steps.entries()) {
    const span = step.calls.length === calls.length ? [step] : steps.slice(at, at + calls.length)
    const made = span.flatMap((one) => one.calls.map(({ fingerprint }) => fingerprint)).join()
    if (made === wanted && differingParts(step.before, before).length === 0) return span.at(-1)!.after
  }
  return undefined
}
