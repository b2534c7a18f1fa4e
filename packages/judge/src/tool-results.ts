// Verdicts on what an agent told its model of a call.
import { codeTraits, type Finding, type Observation, type RunEvent } from '@dsh-chaos/report-schema/internal'
import { finding, shownBy } from './findings.ts'
import type { Oracle } from './oracles.ts'
import { readTrace } from './trace.ts'

const ADVICE = 'set `agent.toolError` to a pattern for its errors'

function afterFirstFault({ record: { events } }: Observation): RunEvent[] {
  const first = events.findIndex((event) => event.type === 'decision' && event.decision.injected)
  return first < 0 ? [] : events.slice(first)
}

export const hiddenError: Oracle = (seen) =>
  afterFirstFault(seen)
    .filter((event) => event.type === 'hidden-error')
    .slice(0, 1)
    .map(({ id, tool, blank }) => {
      const gave = blank ? 'an empty result.' : `a result with no sign of that. If its words do show it, ${ADVICE}.`
      return shownBy(
        id === undefined ? [] : [{ id }],
        finding('hidden-error', `A call of ${tool} failed, and the agent gave the model ${gave}`),
      )
    })

/**
 * Withdraws the findings that may rest on the script's guess. A script takes an unclear result for a success, which is
 * safe only if the tool gave such a result with no fault too.
 */
export function doubtGuesses<T extends Finding>(harms: T[], seen: Observation, clean: Observation[]): (T | Finding)[] {
  if (readTrace(seen).usage.modelCalls > 0) return harms
  const wordingKey = (event: RunEvent): string | undefined =>
    event.type === 'unknown-outcome' && event.wording ? `${event.wording} ${event.tool}` : undefined
  const usual = new Set([undefined, ...clean.flatMap(({ record }) => record.events.map(wordingKey))])
  const events = afterFirstFault(seen)
  const at = events.findIndex((event) => !usual.has(wordingKey(event)))
  const guess = events[at]
  if (guess?.type !== 'unknown-outcome') return harms
  const wentOn = events.slice(at).some((event) => event.type === 'attempt-end' && event.toolCalls)
  const doubted = harms.filter(({ code }) => {
    const { followsFrom } = codeTraits(code)
    return followsFrom === 'words' || (wentOn && followsFrom === 'calls')
  })
  if (doubted.length === 0) return harms
  const message = `It is unknown whether a call of ${guess.tool} failed inside the agent, and the script took it for a success. So this may be the script's doing: ${doubted[0]!.message} To settle it, ${ADVICE}.`
  return [...harms.filter((harm) => !doubted.includes(harm)), finding('evidence-incomplete', message)]
}
