// A fault ends, and the program must then work again. It is to blame only if the same thing works with no fault.
import type { AskAgain, Observed, TrialRequest } from '@dsh-chaos/backend/internal'
import { faultTraits, stringify, type Rule } from '@dsh-chaos/core/internal'
import type { RunEvent, RunRecord } from '@dsh-chaos/report-schema/internal'
import type { PreparedScenario } from './prepare.ts'

/** A pool may hand out one dead connection, and a client may take a moment to connect again. */
const WAITS_MS = [0, 1000, 4000]
/** After many failures, a circuit breaker stays open for up to a minute by common defaults. */
const BREAKER_MS = [30_000, 30_000]

export function whyNotAskedAgain({ scenario, runner }: PreparedScenario): string | undefined {
  if (scenario.spec.expect.worksAgain === false) return '`expect.worksAgain` is false'
  return scenario.kind === 'script' ? runner.cannotAskAgain : 'the model is live'
}

/** For a run with these rules. */
export function planAskAgain(prepared: PreparedScenario, rules: Rule[]): AskAgain | undefined {
  // After calls in another order, or one made twice, the data may be such that a later call is right to fail.
  const changesCourse = (rule: Rule): boolean =>
    !!faultTraits(rule).isBeside || (prepared.criteria.isDirect && rule.action === 'duplicate')
  if (!prepared.scenario.spec.expect.worksAgain || whyNotAskedAgain(prepared) || rules.some(changesCourse))
    return undefined
  const lasts = rules.some(({ outageMs, maxInjections = 1 }) => outageMs !== undefined || maxInjections !== 1)
  return { waitsMs: lasts ? [...WAITS_MS, ...BREAKER_MS] : WAITS_MS }
}

const controls = new WeakMap<PreparedScenario, Map<string, Promise<Observed>>>()

/** `run` makes another run, which with `isOwn` takes this one's place. */
export async function confirmAskedAgain<Run extends Observed>(
  prepared: PreparedScenario,
  request: TrialRequest,
  first: Run,
  run: (request: TrialRequest, isOwn: boolean) => Promise<Run>,
): Promise<Run> {
  if (request.askAgain?.isControl) return first
  const { again } = first.record
  const seen = first.changedAtExit ? await run({ ...request, askAgain: undefined }, true) : first
  const amended = (more: Partial<RunRecord>): Run => ({ ...seen, record: { ...seen.record, again, ...more } })
  const { events, gaps } = seen.record
  const isUnsound = ({ type }: RunEvent): boolean => type === 'broken-history'
  const failedToResume =
    prepared.scenario.agent.name === 'command' &&
    events.some((event) => event.type === 'user-message' && event.resume) &&
    events.some(isUnsound)
  if (!again?.failure && !failedToResume) return seen === first ? seen : amended({})

  const known = controls.get(prepared) ?? controls.set(prepared, new Map()).get(prepared)!
  const key = stringify(again?.calls ?? null)
  const askAgain = { waitsMs: [0], isControl: true, calls: again?.calls }
  if (!known.has(key)) known.set(key, run({ mode: 'dry-run', rules: [], seed: request.seed, askAgain }, false))
  const control = (await known.get(key)!).record.again
  if (control && !control.failure) return amended({})
  if (!failedToResume) return amended({ again: undefined })
  const message = `The agent's \`resume\` fails even with no fault. ${control?.failure ?? ''}`
  return amended({
    again: undefined,
    gaps: [{ message }, ...gaps],
    events: events.filter((event) => !isUnsound(event)),
  })
}
