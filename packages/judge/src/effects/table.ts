// The table of effects in docs/verdicts.md. A FAIL needs proof, a PASS accounts for every effect, and the rest is a question.
import { isTool } from '@dsh-chaos/core/internal'
import type { Finding, Observation } from '@dsh-chaos/report-schema/internal'
import { surplusAttempts } from '../evidence.ts'
import { extraExecutions } from '../once.ts'
import type { Reference } from '../reference.ts'
import { readTrace } from '../trace.ts'
import { judgeCalls, judgedSteps } from './calls.ts'
import { mayBeTime } from './clock.ts'
import { judgeEnd, type Ending } from './end.ts'
import { lostData } from './lost-data.ts'
import { findNotes, type Fact } from './notes.ts'
import { askOfOpaque, askOfSkipped } from './opaque.ts'
import { compare, filterParts, type Deviation, type Part } from './parts.ts'
import { askAbout, withAnswers } from './questions.ts'
import { differingWords, pairUp } from './records.ts'
import { judgeRepeat, repeatedRecords } from './repeats.ts'
import { readSteps } from './steps.ts'

export interface Account extends Ending {
  facts: Fact[]
}

const isFailure = ({ code }: Finding): boolean => code !== 'no-oracle'

/** On `direct`, the states around each faulted call say all, unless the script then makes a call again. */
function isSettledByCalls(seen: Observation, { isDirect, expect, baseline }: Reference): boolean {
  const judged = new Set(judgedSteps(seen).flatMap(({ calls }) => calls))
  const made = (run: Observation, tool: string): number =>
    readSteps(run).filter(({ calls }) => calls.some((call) => call.tool === tool)).length
  const { attempts } = readTrace(seen)
  const tools = [...new Set(attempts.filter(isTool).map(({ tool }) => tool))]
  const areAllJudged = attempts.every((attempt) => attempt.faults.length === 0 || judged.has(attempt))
  return (
    isDirect &&
    expect.done.length === 0 &&
    areAllJudged &&
    tools.every((tool) => made(seen, tool) <= made(baseline, tool))
  )
}

/** With a live model the checks decide. Only what may be a repeat is asked about: more records, after a call ran again. */
function mayBeRepeat(deviation: Deviation, seen: Observation, reference: Reference): boolean {
  const { part, usual, extra, lacking } = deviation
  const isSame = part.unit === 'request' || repeatedRecords(deviation).length === extra.length
  const ranAgain =
    extraExecutions(seen, reference).length > 0 || (isSame && surplusAttempts(seen, reference.baseline).length > 0)
  return !!usual && part.unit !== 'connection' && extra.length > lacking.length && ranAgain
}

export function accountFor(seen: Observation, reference: Reference): Account {
  const { world, model } = reference
  const calls = judgeCalls(seen, reference)
  // A torn state or a lost update says more closely what was lost.
  if (calls.findings.some((found) => isFailure(found) && found.code !== 'false-success')) return calls
  const isSettled = isSettledByCalls(seen, reference)
  const effects = world.read(seen)
  const all = compare(effects, world.end)
  const notes = findNotes(all, seen, reference)
  const facts = calls.facts.length > 0 || isSettled ? calls.facts : notes.facts
  const excused = new Set(notes.parts.map(({ key }) => key))
  const isCompared = (part: Part): boolean =>
    (!isSettled || part.unit === 'request') && (world.isStrict(part) || !excused.has(part.key))

  const harms = [...calls.findings.filter(isFailure), ...lostData(seen, reference, isSettled || model !== 'script')]
  for (const deviation of all.filter(({ part }) => isCompared(part))) {
    const repeat = judgeRepeat(deviation, all, seen, reference)
    if (repeat === 'admitted') excused.add(deviation.part.key)
    else if (repeat) harms.push(repeat)
  }
  if (harms.length > 0) return { findings: harms, facts }
  if (model !== 'script') {
    const doubted = all.filter(
      (one) => isCompared(one.part) && (world.isStrict(one.part) || mayBeRepeat(one, seen, reference)),
    )
    return { findings: withAnswers(askAbout(doubted, reference, 'the baseline'), reference), facts }
  }
  const run = filterParts(effects, (part) => isCompared(part) || world.end.has(part.key))
  const end = judgeEnd(seen, run, isCompared, reference, isSettled)
  const unseen = [...askOfOpaque(seen, reference, isSettled), ...(isSettled ? [] : askOfSkipped(seen, reference))]
  const doubts = [...unseen, ...askAbout(notes.doubted, reference, 'the baseline')]
  return { ...end, facts, findings: withAnswers([...calls.findings, ...end.findings, ...doubts], reference) }
}

export const endsAsBaseline = (seen: Observation, { world }: Reference): boolean =>
  compare(world.read(seen), world.end).length === 0

/** A difference may be a time, which two runs of one moment do not show to vary: in a record, or in a file's name. */
export function timeMayExplain(seen: Observation, { world }: Reference): boolean {
  const deviations = compare(world.read(seen), world.end)
  const named = deviations.filter(({ part, usual }) => mayBeTime(part.store) && (!usual || !part.change))
  const differsInTime = ({ extra, lacking }: Deviation): boolean =>
    pairUp(lacking.slice(0, 20), extra.slice(0, 20)).some((pair) =>
      differingWords(pair)?.some((words) => words.every(mayBeTime)),
    )
  return new Set(named.map(({ usual }) => !usual)).size > 1 || deviations.some(differsInTime)
}
