// Two sessions or messages at once must end as they do one after the other.
import { isModel, list } from '@dsh-chaos/core/internal'
import type { Finding, Observation } from '@dsh-chaos/report-schema/internal'
import { isSideFile } from './effects/kinds.ts'
import { hasFault } from './effects/notes.ts'
import { compare, partName, sizeOf, type Deviation, type Effects } from './effects/parts.ts'
import { askAbout, withAnswers } from './effects/questions.ts'
import { showStates } from './effects/show.ts'
import { learnWorld, type World } from './effects/world.ts'
import { missingEvidence } from './ending.ts'
import { finding, shownBy } from './findings.ts'
import type { Reference } from './reference.ts'
import { readTrace, type UserTurn } from './trace.ts'

const hasFinished = (turn: UserTurn | undefined): boolean =>
  turn?.ending?.reason === 'completed' && turn.script?.state !== 'gave-up' && !!turn.script

const countFinished = (seen: Observation): number =>
  [readTrace(seen), readTrace(seen).second].filter(hasFinished).length

const worlds = new WeakMap<Observation[], World>()

/** A check that fails when the sessions run in turn is meant for one session. It counts as holding. */
export function withChecksForTwo(seen: Observation): Observation {
  const inTurn = seen.inTurn?.flat() ?? []
  const isForOne = (at: number): boolean =>
    inTurn.some(({ checks }) => checks[at]?.status !== 'holds' || checks[at].settled?.status === 'fails')
  const checks = seen.checks.map((check, at) =>
    isForOne(at)
      ? { ...check, status: 'holds' as const, warning: undefined, failures: undefined, settled: undefined }
      : check,
  )
  return { ...seen, checks }
}

function whyNoOrder(inTurn: Observation[]): string | undefined {
  const isSound = (run: Observation): boolean =>
    !missingEvidence(run) && run.record.end.kind === 'exited' && readTrace(run).unsound.length === 0
  return inTurn.every(isSound)
    ? undefined
    : 'Two sessions do not end soundly even one after the other, so there is no end to compare with.'
}

/** In place of the table of effects, for a run with `inTurn`. */
export function judgeSessions(seen: Observation, reference: Reference): Finding[] {
  const why = whyNoOrder(seen.inTurn!.flat())
  if (why) return [finding('unsupported', why)]
  const distance = (deviations: Deviation[]): number => deviations.reduce((sum, one) => sum + sizeOf(one), 0)
  const [{ world, run, deviations, usual }] = seen
    .inTurn!.map((pair) => {
      const own = worlds.get(pair) ?? worlds.set(pair, learnWorld(reference, pair)).get(pair)!
      const effects = own.read(seen)
      return {
        world: own,
        run: effects,
        usual: pair[0]!,
        deviations: compare(effects, own.end).filter(({ part }) => part.unit !== 'connection'),
      }
    })
    .sort((a, b) => distance(a.deviations) - distance(b.deviations)) as [
    { world: World; run: Effects; usual: Observation; deviations: Deviation[] },
  ]
  const ofOne = compare(run, world.read(reference.baseline))
  const isAsOne = ({ part }: Deviation): boolean => !ofOne.some((one) => one.part.key === part.key)
  const finished = countFinished(seen)
  const haveAllFinished = finished >= countFinished(usual)

  // A session that was refused, or gave up, may have done any part of its work.
  const isOnlyLess = (one: Deviation): boolean => isAsOne(one) || one.extra.length + one.gone.length === 0
  const lacksWorkOfOne = ({ part }: Deviation): boolean =>
    finished > 0 && ofOne.some((one) => one.part.key === part.key && one.lacking.length > one.extra.length)
  const open = haveAllFinished ? deviations : deviations.filter((one) => !isOnlyLess(one) || lacksWorkOfOne(one))
  const isProof = (one: Deviation): boolean =>
    !/blob|file/.test(one.part.unit) &&
    !one.part.isDoubtful &&
    !isSideFile(one.part.store) &&
    (one.extra.length !== one.lacking.length || isAsOne(one))
  // Where all records vary, only their number shows.
  const miscounted = [...run.values()].filter(
    (part) => part.unit !== 'blob' && part.gained !== undefined && part.gained !== world.end.get(part.key)?.gained,
  )
  const proof = haveAllFinished ? open.filter(isProof).map(({ part }) => part) : []
  if (proof.length > 0) {
    const message = `Two sessions ran at once, and left ${list([...new Set(proof.map(partName))])} as they do not when one follows the other.`
    const states = showStates(
      [
        ['Got', run],
        ['One after the other', world.end],
      ],
      reference.shows,
    )
    const held = readTrace(seen).attempts.filter((attempt) => hasFault(attempt, /^overlap$/))
    return [shownBy(held, { code: 'lost-update', message, about: [proof[0]!.store], states })]
  }
  if (open.length > 0)
    return withAnswers(askAbout(open, reference, 'two sessions that run one after the other'), reference)
  const unread = [...world.opaque.values()].filter(
    ({ unit, key }) =>
      unit === 'blob' || unit === 'connection' || !run.has(key) || miscounted.some((part) => part.key === key),
  )
  const names = list([...new Set(unread.map(partName))])
  return unread.length > 0
    ? [
        finding(
          'unsupported',
          `What two sessions leave in ${names} cannot be compared, so a lost update there would not show.`,
        ),
      ]
    : []
}

/** The user's next message got a turn of its own at once, from a conversation that the running turn then went on with too. */
export function forkedHistory(seen: Observation, { baseline }: Reference): Finding[] {
  const { attempts, earlierTurns, ...last } = readTrace(seen)
  const held = attempts.find((attempt) => hasFault(attempt, /^interject$/))
  const early = attempts.find((attempt) => attempt.session && isModel(attempt) && !attempt.purpose)
  if (!held || !early || ![...earlierTurns, last].every(hasFinished)) return []
  const turnOf = (run: Observation, id: number): number => {
    const { events } = run.record
    return events
      .slice(
        0,
        events.findIndex((event) => event.type === 'attempt' && event.id === id),
      )
      .filter(({ type }) => type === 'user-message').length
  }
  const firstIn = (turn: number): string | undefined =>
    readTrace(baseline).attempts.find(
      (attempt) => isModel(attempt) && !attempt.purpose && turnOf(baseline, attempt.id) === turn,
    )?.fingerprint
  // A request's fingerprint is its place in the conversation.
  const turn = turnOf(seen, held.id)
  const wentOn = attempts.some(
    ({ id, session, endMs = Infinity }) =>
      !session && id >= held.id && endMs > early.startMs! && turnOf(seen, id) === turn,
  )
  if (!wentOn || firstIn(turn + 1) === firstIn(turn) || firstIn(turn + 1) === early.fingerprint) return []
  const message =
    "The user's next message was answered while the turn before it was still running, from a conversation that lacks the end of that turn."
  const cure = 'Two turns ran at once on one history. Queue a message that arrives during a turn, or refuse it.'
  return [shownBy([held, early], { ...finding('lost-update', message), about: ['the conversation'], cure })]
}
