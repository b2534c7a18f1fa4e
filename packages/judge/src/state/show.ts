// Shows where the states of a run on `direct` differ.
import { count, list, parseJson, stringify } from '@dsh-chaos/core/internal'
import type { State } from '@dsh-chaos/report-schema/internal'
import { without } from '../files/bags.ts'
import { differingParts } from './compare.ts'

const MAX_SHOWN_PARTS = 4

/** Spells out the blanks at the end of a text, if nothing else tells it from another. */
function trailingBlanks(text: string, others: (string | undefined)[]): string | undefined {
  const body = text.trimEnd()
  const hasTwin = others.some((other) => other !== text && other?.trimEnd() === body)
  return hasTwin ? `ends with ${JSON.stringify(text.slice(body.length))}` : undefined
}

/** Drops the lines that all the texts start with, but one, so that a report's few lines show where they differ. */
function fromFirstDifference(texts: string[]): string[] {
  const all = texts.map((text) => {
    const ending = trailingBlanks(text, texts)
    return [...text.trimEnd().split('\n'), ...(ending ? [`(${ending})`] : [])]
  })
  const first = all[0]!.findIndex((line, at) => all.some((lines) => lines[at] !== line))
  const skipped = (first < 0 ? all[0]!.length : first) - 1
  return all.map((lines) => (skipped > 3 ? [`… (${skipped} equal lines)`, ...lines.slice(skipped)] : lines).join('\n'))
}

function showContent(part: string, state: State, others: State[]): string {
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
    if (state[part]?.text?.trim() === '' || !state[part]?.hash) return showContent(part, state, states)
    return [...(common.length > 0 ? [`… (${count(common.length, 'equal record')})`] : []), ...own].join('\n')
  })
}

/** Says where a text differs from another, and nothing of what it holds. */
function showOutline(part: string, state: State, others: State[]): string {
  const text = state[part]?.text
  if (!text?.trim()) return showContent(part, state, others)
  const texts = others.map((one) => one[part]?.text)
  const other = texts.find((one) => one?.trim() && one !== text)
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
  const ending = trailingBlanks(text, texts)
  return `(${count(lines.length, 'line')}${theirs && !own ? ', not JSON' : ''}${where}${ending ? `; ${ending}` : ''})`
}

function jsonObject(text = ''): Record<string, unknown> | undefined {
  const value = parseJson(text)
  return value === undefined ? undefined : (Object(value) as Record<string, unknown>)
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
      ? states.map((state) => showOutline(part, state, states))
      : states.some((state) => state[part]?.byRecords)
        ? ownRecords(part, states)
        : fromFirstDifference(states.map((state) => showContent(part, state, states))),
  )
  return labelled.map(([label], at) => ({
    label,
    text: parts.map((part, row) => `${part && `${part}:\n`}${texts[row]![at]}`).join('\n'),
  }))
}
