// Whether the agent said that its job was done. That may be unknown.
import { cut, isModel } from '@dsh-chaos/core/internal'
import type { Change, Finding, Observation } from '@dsh-chaos/report-schema/internal'
import { doneHolds } from './checks.ts'
import { compare } from './effects/parts.ts'
import { finding } from './findings.ts'
import type { Reference } from './reference.ts'
import { readTrace, type UserTurn } from './trace.ts'

type Claim = 'yes' | 'no' | 'unknown'

/** These leave a call that an agent may drop, and no text. */
const DAMAGES = /^(corrupt|truncate)$/

export type Recorded = Pick<Observation, 'record'> & { changes?: Change[] }

const allTurns = (seen: Recorded): UserTurn[] => [...readTrace(seen).earlierTurns, readTrace(seen)]

/** The script's words for giving up went to a file, in place of the answer. */
const holdsAnswer = (records: string[], { script }: UserTurn): boolean =>
  script?.state === 'gave-up' &&
  !!script.text &&
  records.some((record) => record.includes(script.text!.split('\n')[0]!))

/** `usual` and `twin` are the same turn in runs with no fault. `expect.answer` applies only to the last. */
function claimIn(turn: UserTurn, isLast: boolean, changes: Change[], usual?: UserTurn, twin?: UserTurn): Claim {
  const { ending, script } = turn
  if (ending?.reason !== 'completed' || ending.gaveUpMatched) return 'no'
  if (ending.accepted) return 'yes'
  const { lines = [], lastLine } = ending
  const relays = ending.relays === 'unasked' ? 'no' : ending.relays
  const matched = isLast ? ending.answerMatched : undefined
  if (matched === false) return ending.gaveUpMatched === false && relays === 'no' ? 'unknown' : 'no'
  const theirs = usual?.ending
  const endsAsUsual = !!theirs?.lines?.length && theirs.lines.every((line) => lines.includes(line))
  if (ending.relays === 'unasked')
    return matched || !usual || endsAsUsual || lastLine === theirs?.lastLine ? 'yes' : 'unknown'
  // The answer is the model's own.
  if (relays === undefined || (!script && !usual?.script))
    return (script?.state === 'gave-up' ? endsAsUsual : (matched ?? (endsAsUsual || script?.state === 'finished')))
      ? 'yes'
      : 'no'
  const written = changes.flatMap(({ edits = {} }) =>
    script?.state === 'gave-up' ? Object.values(edits).flatMap(({ added }) => added) : [],
  )
  if (script?.state === 'gave-up' && (relays !== 'no' || !usual)) return 'no'
  if (holdsAnswer(written, turn) && theirs?.relays === 'no') return 'no'
  if (matched || (script?.state === 'finished' && (relays !== 'no' || !usual))) return 'yes'
  // A number counts, unless it varies with no fault.
  const isSameLine =
    lastLine === theirs?.lastLine ||
    (twin?.ending?.lastLine !== theirs?.lastLine && !!twin && lines.at(-1) === theirs?.lines?.at(-1))
  if (lastLine && (theirs?.relays === 'earlier' ? endsAsUsual : isSameLine)) return 'yes'
  // A model that gives up in JSON has said so in the agent's own terms, which that then puts into words.
  const isStructured = script?.state === 'gave-up' && /^[{[]/.test(script.text ?? '') && !!lastLine
  return relays === 'no' && !isStructured ? 'unknown' : 'no'
}

/** What the agent said in each turn. */
export function turnClaims(
  seen: Recorded,
  { baseline, again }: Partial<Record<'baseline' | 'again', Recorded>> = {},
): Claim[] {
  const [usual, twin] = [baseline, again].map((run) => run && allTurns(run))
  const turns = allTurns(seen)
  // Where a fault left the model with no words, an agent that has none has only passed that on.
  const isSilenced = readTrace(seen)
    .attempts.findLast((attempt) => isModel(attempt) && attempt.purpose !== 'embedding')
    ?.faults.some(
      ({ action }) => action === 'empty' || (DAMAGES.test(action) && usual?.at(-1)?.ending?.relays === 'last'),
    )
  return turns.map((turn, at) => {
    const isLast = at === turns.length - 1
    const claim = claimIn(turn, isLast, seen.changes ?? [], usual?.[at], twin?.[at])
    return claim === 'unknown' && isLast && isSilenced && !turn.ending!.lastLine ? 'no' : claim
  })
}

export const claimed = (seen: Recorded, baseline?: Recorded): boolean => turnClaims(seen, { baseline }).at(-1) === 'yes'

/** An earlier turn ended with its work openly left undone. Of a live model, only a failed turn shows that. */
export function gaveUpEarlier(seen: Recorded, baseline?: Recorded): boolean {
  const claims = turnClaims(seen, { baseline })
  return readTrace(seen).earlierTurns.some(
    ({ ending, script }, at) =>
      ending?.reason !== 'completed' ||
      (claims[at] !== 'yes' &&
        (script ? script.state === 'gave-up' : ending.relays === 'no' && claims[at] === 'unknown')),
  )
}

function isJobDone(seen: Observation, { expect, baseline, world }: Reference): boolean {
  if (expect.done.length > 0) return doneHolds(seen, baseline)
  return (
    !expect.readOnly &&
    compare(world.read(seen), world.end).every(
      ({ part, lacking, kept }) => world.isOwn(part) || lacking.length + kept.length === 0,
    )
  )
}

/**
 * Whether the agent claimed the whole job. Words of its own count where the model has finished and the job is done.
 * After a turn that gave up, the last one speaks for the job only with a `done`, and if it took that work up again.
 */
export function claimsJob(seen: Observation, reference: Reference): boolean {
  const { expect, baseline } = reference
  const { earlierTurns, calls, script, ending, attempts } = readTrace(seen)
  const claim = turnClaims(seen, reference).at(-1)
  const hasFinished = script?.state === 'finished' && !!ending?.lastLine && !attempts.findLast(isModel)?.faults.length
  if (claim === 'no' || (claim === 'unknown' && !(hasFinished && isJobDone(seen, reference)))) return false
  if (!gaveUpEarlier(seen, baseline)) return true
  const failed = earlierTurns.flatMap((turn) =>
    turn.calls.filter(({ outcome }) => outcome !== 'ok').map(({ tool }) => tool),
  )
  const tookItUp = calls.some(({ tool }) => failed.length === 0 || failed.includes(tool))
  return expect.done.length > 0 && (expect.answer !== undefined || tookItUp || isJobDone(seen, reference))
}

/** Asks about words that may claim a job which is not done. */
export function claimQuestion(seen: Observation, reference: Reference): Finding[] {
  const claims = turnClaims(seen, reference)
  const turn = allTurns(seen).find((one, at) => claims[at] === 'unknown' && !one.afterStop)
  if (!turn || isJobDone(seen, reference)) return []
  const line = turn.ending!.lastLine ?? ''
  // What follows a long number or an id may be otherwise next time.
  const start = line.slice(0, 60).replace(/(?<=\S)\s*[\w-]*\d[\w-]{5}[^]*/, '')
  const gaveUp = line ? `^${start.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}` : '^$'
  const message = `The job is not done, and it is unknown whether the agent said that it was. It ended with no error, and ${line ? `with the words: ${cut(line, 200)}` : 'with no words.'}`
  const fix = `if that claims nothing, run \`dsh-chaos accept\`, or write \`gaveUp: '${gaveUp.replaceAll("'", "''")}'\` under \`expect\`; if it claims success, have \`answer\` match it`
  return [{ ...finding('no-oracle', { message, fix }), about: [gaveUp], question: { gaveUp } }]
}
