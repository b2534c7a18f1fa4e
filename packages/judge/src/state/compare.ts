// Compares and shows the states of a run on `direct`.
import { count, list, stringify } from '@dsh-chaos/core/internal'
import type { State, StateRecord, StateStep } from '@dsh-chaos/report-schema/internal'
import { without } from '../files/bags.ts'

const MAX_SHOWN_PARTS = 4

/** The parts in which two states differ. */
export function differingParts(one: State, other: State): string[] {
  return Object.keys({ ...one, ...other })
    .filter((part) => one[part]?.hash !== other[part]?.hash)
    .sort()
}

export const changesState = ({ before, after }: StateStep): boolean => differingParts(before, after).length > 0

export const statesOf = ({ steps }: StateRecord): State[] => steps.flatMap(({ before, after }) => [before, after])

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
      const [was, is] = [started[part], state[part]]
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

/** Drops the lines that all the texts start with, but one, so that a report's few lines show where they differ. */
function fromFirstDifference(texts: string[]): string[] {
  const all = texts.map((text) => text.trimEnd().split('\n'))
  const first = all[0]!.findIndex((line, at) => all.some((lines) => lines[at] !== line))
  const skipped = (first < 0 ? all[0]!.length : first) - 1
  return all.map((lines) => (skipped > 3 ? [`… (${skipped} equal lines)`, ...lines.slice(skipped)] : lines).join('\n'))
}

function contentOf(part: string, state: State, others: State[]): string {
  const { hash, text } = state[part] ?? {}
  if (hash === undefined)
    return others.some((other) => other[part]?.added)
      ? '(no file, or a store with nothing in it)'
      : '(as the workspace started)'
  if (hash === '') return '(no file)'
  return text === undefined ? `(${hash.slice(0, 20)})` : text.trim() === '' ? '(empty)' : text
}

/** The records of each state that not all the states have. */
function ownRecords(part: string, states: State[]): string[] {
  const all = states.map((state) => state[part]?.records ?? [])
  const common = all.reduce((shared, records) => without(shared, without(shared, records)))
  return states.map((state, at) => {
    const own = without(all[at]!, common).map((record) => record.replace(/^\+ /, ''))
    if (state[part]?.text?.trim() === '' || !state[part]?.hash) return contentOf(part, state, states)
    return [...(common.length > 0 ? [`… (${count(common.length, 'equal record')})`] : []), ...own].join('\n')
  })
}

/** Says where a text differs from another, and nothing of what it holds. */
function outlineOf(part: string, state: State, others: State[]): string {
  const text = state[part]?.text
  if (!text?.trim()) return contentOf(part, state, others)
  const other = others.map((one) => one[part]?.text).find((one) => one?.trim() && one !== text)
  const lines = text.trimEnd().split('\n')
  const [own, theirs] = [text, other].map(jsonObject)
  const keys =
    own &&
    theirs &&
    Object.keys({ ...own, ...theirs }).filter((key) => stringify(own[key] ?? null) !== stringify(theirs[key] ?? null))
  const numbers = other?.split('\n') ?? lines
  const rows = lines.flatMap((line, at) => (line === numbers[at] ? [] : String(at + 1)))
  const where = keys?.length
    ? `; differs at the key ${list(keys, 5)}`
    : rows.length > 0
      ? `; differs at line ${list(rows, 5)}`
      : ''
  return `(${count(lines.length, 'line')}${theirs && !own ? ', not JSON' : ''}${where})`
}

function jsonObject(text = ''): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>
  } catch {
    return undefined
  }
}

/** Each state by its label, as the text of the parts in which they differ. */
export function showStates(labelled: [label: string, state: State][]): { label: string; text: string }[] {
  const states = labelled.map(([, state]) => state)
  const parts = [...new Set(states.flatMap((state) => differingParts(states[0]!, state)))].slice(0, MAX_SHOWN_PARTS)
  // Once a file of the user's has been changed, one that the run made may well be a copy of it.
  const isOwn = states.every((state) =>
    Object.entries(state).every(([part, { added, seeded }]) => added || seeded || part === ''),
  )
  const texts = parts.map((part) =>
    !isOwn
      ? states.map((state) => outlineOf(part, state, states))
      : states.some((state) => state[part]?.byRecords)
        ? ownRecords(part, states)
        : fromFirstDifference(states.map((state) => contentOf(part, state, states))),
  )
  return labelled.map(([label], at) => ({
    label,
    text: parts.map((part, row) => `${part && `${part}:\n`}${texts[row]![at]}`).join('\n'),
  }))
}
