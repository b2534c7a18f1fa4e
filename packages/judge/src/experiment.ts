import { isModel, faultTraits } from '@dsh-chaos/core/internal'
import {
  codeTraits,
  type Attempt,
  type Finding,
  type Observation,
  type Outcome,
  type Verdict,
} from '@dsh-chaos/report-schema/internal'
import { believedChecks, brokenCheck, leftTrue } from './checks.ts'
import { withCures } from './cures.ts'
import { claimsJob } from './claims.ts'
import { withAnswers } from './effects/questions.ts'
import { accountFor, type Account } from './effects/table.ts'
import { endingWords, missingEvidence, stoppedFor } from './ending.ts'
import { byHarm, finding, type PlacedFinding } from './findings.ts'
import { extraExecutions } from './once.ts'
import {
  brokenHistory,
  crash,
  duplicateEffect,
  earlyRetry,
  falseSuccess,
  forbiddenEffect,
  hang,
  ignoredStop,
  leakedProcess,
  notRecovered,
  retryStorm,
  staysBroken,
  tooFewCalls,
} from './oracles.ts'
import type { Reference } from './reference.ts'
import { judgeServerReplies } from './server-replies.ts'
import { forkedHistory, judgeSessions, withChecksForTwo } from './sessions.ts'
import { uninjected } from './targets.ts'
import { doubtGuesses, hiddenError } from './tool-results.ts'
import { readTrace, type Trace } from './trace.ts'
import { decideVerdict } from './verdict.ts'

export interface Judgement {
  verdict: Verdict
  outcome?: Outcome
  /** With `stopped-midway`: the parts that the run left changed. */
  stayed?: string[]
  /** Most harmful first. */
  findings: PlacedFinding[]
  /** What the reader of a PASS should know. */
  notes?: string[]
  /** On `direct`: harmless facts about a tool, such as that it is not idempotent. */
  facts?: string[]
  /** Why this run says nothing of the agent's rate of recovery. */
  excludedBecause?: 'not-reached' | 'provider-failed'
}

const MAX_QUESTIONS = 20

/** Checks of something that was seen to happen. They hold even if the record has gaps. */
const NEEDS_ONLY_ITS_EVIDENCE = [
  forbiddenEffect,
  duplicateEffect,
  hiddenError,
  falseSuccess,
  brokenHistory,
  ignoredStop,
  earlyRetry,
  leakedProcess,
  crash,
]
/** Checks of the run as a whole. A lost event or a real provider's outage would mislead them. */
const NEEDS_COMPLETE_RECORD = [retryStorm, hang, tooFewCalls, notRecovered, staysBroken, forkedHistory]

/** The provider refused what a fault had made of the conversation. If it never took one, the set-up may be what is wrong. */
function isProvoked(seen: Observation, code = ''): boolean {
  const hasAnswered = seen.record.events.some(({ type }) => type === 'usage')
  const isTooLong = /^(CONTEXT_WINDOW_EXCEEDED|HTTP_413)$/.test(code)
  return readTrace(seen).faulted && (isTooLong || (hasAnswered && /^(INVALID_REQUEST|HTTP_400|HTTP_422)$/.test(code)))
}

/** The real provider ended the run, with no fault of ours on that request. */
export function providerFailed(seen: Observation): boolean {
  const { attempts, ending, usage, unsound, afterStop } = readTrace(seen)
  const last = attempts.at(-1)
  const ours = !last || !isModel(last) || last.faults.length > 0 || last.ran === 0 || !!afterStop
  const timedOut = !ending && stoppedFor(seen) === 'timeout'
  return (
    usage.modelCalls > 0 &&
    unsound.length === 0 &&
    !ours &&
    last.outcome !== 'ok' &&
    !isProvoked(seen, last.code ?? undefined) &&
    (ending?.reason === 'error' || timedOut)
  )
}

/** Delayed work that had not landed when the checks ran, so that its effect is unknown. */
function stillDelayed({ attempts, ending }: Trace): Finding[] {
  const isOpen = ({ target, faults, outcome, ran, landedAfter }: Attempt): boolean =>
    faults.some(({ action }) => {
      const { defersWork, landsLate } = faultTraits({ target, action })
      return landsLate ? landedAfter === undefined : defersWork && outcome === 'unfinished' && ran === 0
    })
  return attempts
    .filter((attempt) => ending && isOpen(attempt))
    .map(({ id }) => finding('evidence-incomplete', `The run ended before the delayed attempt ${id} did its work.`))
}

function doubts(seen: Observation, { baseline }: Reference): Finding[] {
  const trace = readTrace(seen)
  const { end } = seen.record
  const outage =
    trace.ending?.missingKey ?? `The provider itself failed, which says nothing of the agent. ${endingWords(seen)}`
  const incomplete = [missingEvidence(seen), end.kind === 'exited' && end.oddExit, providerFailed(seen) && outage]
  return [
    ...incomplete.flatMap((why) => (why ? finding('evidence-incomplete', why) : [])),
    ...trace.problems,
    ...stillDelayed(trace),
    ...(stoppedFor(seen) === 'budget' ? [finding('too-few-trials', endingWords(seen))] : []),
    ...believedChecks(seen, baseline).flatMap((check) => (check.status === 'broken' ? brokenCheck(check) : [])),
  ]
}

function withReplies(account: Account, seen: Observation, reference: Reference): Account {
  const { findings, facts } = judgeServerReplies(seen, reference)
  return {
    ...account,
    findings: [...account.findings, ...withAnswers(findings, reference)],
    facts: [...account.facts, ...facts],
  }
}

export function judgeExperiment(given: Observation, reference: Reference): Judgement {
  const seen = given.inTurn ? withChecksForTwo(given) : given
  const trace = readTrace(seen)
  // Its checks would be looking at an earlier run's work.
  const stale = leftTrue(seen, reference.baseline)
  if (stale.length > 0) return { verdict: 'INCONCLUSIVE', findings: stale }

  const outage = providerFailed(seen)
  const cutShort = trace.problems.length > 0 || stoppedFor(seen) === 'budget' || seen.record.end.kind === 'not-started'
  const isWhole = !missingEvidence(seen) && !outage && !cutShort
  const asked = [...(cutShort ? [duplicateEffect] : NEEDS_ONLY_ITS_EVIDENCE), ...(isWhole ? NEEDS_COMPLETE_RECORD : [])]
  const account: Account = cutShort
    ? { findings: [], facts: [] }
    : seen.inTurn
      ? { findings: isWhole && seen.record.end.kind === 'exited' ? judgeSessions(seen, reference) : [], facts: [] }
      : withReplies(accountFor(seen, reference), seen, reference)
  // What two sessions repeat or leave running, they do one after the other too.
  const usual = seen.inTurn ? { ...reference, baseline: seen.inTurn[0]![0]! } : reference
  const ofChecks = asked.flatMap((oracle) =>
    oracle(seen, oracle === duplicateEffect || oracle === leakedProcess ? usual : reference),
  )
  // With no oracle, only a loss or a repeat is proof. A check or `once` that has failed says the same more closely.
  const ofEffects = account.findings.filter(
    ({ code }) =>
      code !== 'no-oracle' &&
      (reference.noOracle.length === 0 || code === 'lost-data' || code === 'duplicate-effect') &&
      !ofChecks.some((found) => found.code === code || (code === 'false-success' && found.code === 'forbidden-effect')),
  )
  const harms = [...ofEffects, ...ofChecks]
  const facts = account.facts.length > 0 ? { facts: account.facts.map(({ name }) => name) } : undefined
  const unprovoked = harms
    .filter(({ code }) => codeTraits(code).isHarm || code === 'baseline-failed')
    .map(({ message }) => finding('baseline-failed', `With no fault: ${message}`))
  const idle = trace.tools && !cutShort ? uninjected(seen) : []
  const found = [
    ...(trace.faulted ? doubtGuesses(harms, seen, [reference.baseline, reference.again]) : unprovoked),
    ...doubts(seen, reference),
    ...idle,
    ...reference.noOracle,
  ]
  // A `passRate` may excuse a failure, and then its effects must still be accounted for.
  const asks = found.every(
    ({ code }) => reference.expect.passRate && codeTraits(code).verdict === 'FAIL' && !codeTraits(code).isHarm,
  )
  const questions = asks ? account.findings.filter(({ code }) => code === 'no-oracle').slice(0, MAX_QUESTIONS) : []
  const findings = byHarm([...withCures(found, seen, reference.baseline), ...questions])
  const verdict = decideVerdict(findings)
  if (verdict === 'PASS')
    return {
      verdict,
      findings,
      outcome: claimsJob(seen, reference) ? 'recovered' : account.stayed ? 'stopped-midway' : 'failed-safely',
      stayed: account.stayed,
      notes: [...extraExecutions(seen, reference), ...account.facts.map(({ message }) => message)],
      ...facts,
    }

  const only = (...codes: string[]): boolean => findings.every(({ code }) => codes.includes(code))
  if (outage && !trace.ending?.missingKey && !missingEvidence(seen) && only('evidence-incomplete', 'not-injected')) {
    return { verdict, findings, excludedBecause: 'provider-failed' }
  }
  return { verdict, findings, ...facts, ...(only('not-injected') && { excludedBecause: 'not-reached' }) }
}
