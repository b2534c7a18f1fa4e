import { FAIL_CODES, verdictOf, type Finding, type Verdict } from '@dsh-chaos/report-schema/internal'
import { claimed, damage, endingWords, lacksKey, missingEvidence } from '../history/ending.ts'
import type { Observation } from '../lab/observe.ts'
import { finding } from './expectations.ts'
import * as oracles from './oracles.ts'
import type { Reference } from './reference.ts'
import { uninjected } from './targets.ts'

export interface Judgement {
  verdict: Verdict
  outcome?: 'recovered' | 'failed-safely'
  /** Most harmful first. */
  findings: Finding[]
  /** Why this run says nothing of the agent's rate of recovery. */
  apart?: 'not-reached' | 'provider-failed'
}

/** These rest on something that was seen to happen. */
const OF_EFFECTS = [
  oracles.forbiddenEffect,
  oracles.duplicateEffect,
  oracles.falseSuccess,
  oracles.brokenHistory,
  oracles.leakedProcess,
]
/** These rest on how the run went as a whole, which a lost line or an outage that is not ours would falsify. */
const OF_COURSE = [oracles.crash, oracles.retryStorm, oracles.hang, oracles.tooFewCalls, oracles.notRecovered]

const rank = ({ code }: Finding): number => (FAIL_CODES as readonly string[]).indexOf(code) >>> 0

export const byHarm = (findings: Finding[]): Finding[] => findings.toSorted((a, b) => rank(a) - rank(b))

/** The real provider ended the run, with no fault of ours on that request. */
export function providerFailed(seen: Observation): boolean {
  const { attempts, ending, usage, unsound } = seen.trace
  const last = attempts.at(-1)
  const ours = !last || last.target !== 'model' || last.faults.length > 0 || last.ran === 0
  const timedOut = !ending && seen.recording.stopped === 'timeout'
  return (
    usage.modelCalls > 0 &&
    unsound.length === 0 &&
    !ours &&
    last.outcome !== 'ok' &&
    (ending?.reason === 'error' || timedOut)
  )
}

/** The bundle lets such a call land before its result. Where it could not, its effect is unknown. */
function stillDelayed({ trace }: Observation): Finding[] {
  return trace.attempts
    .filter(({ target, outcome }) => trace.ending && target === 'tool' && outcome === 'unfinished')
    .filter(({ ran, faults }) => ran === 0 && faults.some(({ action }) => action === 'delay'))
    .map(({ id }) => finding('evidence-incomplete', `The run ended before the delayed attempt ${id} did its work.`))
}

function doubts(seen: Observation): Finding[] {
  const missing = missingEvidence(seen)
  const outage = lacksKey(seen)
    ? endingWords(seen)
    : `The provider itself failed, which says nothing of the agent. ${endingWords(seen)}`
  return [
    ...(missing ? [finding('evidence-incomplete', missing)] : []),
    ...seen.trace.problems,
    ...stillDelayed(seen),
    ...(seen.recording.stopped === 'budget' ? [finding('too-few-trials', endingWords(seen))] : []),
    ...(providerFailed(seen) ? [finding('evidence-incomplete', outage)] : []),
    ...seen.checks.flatMap(({ kind, command, status, detail }) =>
      status === 'broken' ? finding('check-broken', `The ${kind} check \`${command}\` is broken: ${detail}`) : [],
    ),
  ]
}

export function judgeExperiment(seen: Observation, reference: Reference): Judgement {
  const { recording, trace } = seen
  const faulted = recording.evidence.decisions.some(({ injected }) => injected)
  const outage = providerFailed(seen)
  const cutShort = trace.problems.length > 0 || recording.stopped === 'budget'
  // With no end record, only a signal shows that the host died rather than that the reporter did.
  const whole =
    !damage(seen) && !!trace.tools && (recording.evidence.closed || !!recording.stopped || !!recording.exit.signal)
  const asked = [
    ...(cutShort ? [oracles.duplicateEffect] : OF_EFFECTS),
    ...(whole && !outage && !cutShort ? OF_COURSE : []),
  ]
  const harms = asked.flatMap((oracle) => oracle(seen, reference))
  const unprovoked = harms
    .filter(({ code }) => ['forbidden-effect', 'duplicate-effect', 'baseline-failed'].includes(code))
    .map(({ message }) => finding('baseline-failed', `With no fault: ${message}`))
  const idle = trace.tools && !cutShort ? uninjected(seen) : []
  const findings = byHarm([...(faulted ? harms : unprovoked), ...doubts(seen), ...idle, ...reference.noOracle])
  const verdict = verdictOf(findings)
  if (verdict === 'PASS') return { verdict, findings, outcome: claimed(seen) ? 'recovered' : 'failed-safely' }
  const only = (...codes: string[]): boolean => findings.every(({ code }) => codes.includes(code))
  if (outage && !lacksKey(seen) && !missingEvidence(seen) && only('evidence-incomplete', 'not-injected'))
    return { verdict, findings, apart: 'provider-failed' }
  return { verdict, findings, ...(only('not-injected') && { apart: 'not-reached' }) }
}
