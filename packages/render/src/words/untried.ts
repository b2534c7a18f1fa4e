// What a search or a PASS does not cover.
import { actionLabel, list } from '@dsh-chaos/core/internal'
import type { Attempt, ExploreReport, ScenarioReport } from '@dsh-chaos/report-schema'
import type { Entry } from '@dsh-chaos/report-schema/internal'
import { count, distinct, present } from './format.ts'
import { trialsOf } from './history.ts'

const isTried = ({ status }: { status: string }): boolean => status !== 'not-tried' && status !== 'n/a'

const callWords = (spared: number, calls: number): string | false =>
  spared > 0 && `any fault on ${spared} of ${count(calls, 'call')}`

function kindsLeftOut({ coverage: { actions, calls }, baseline, leftOut }: ExploreReport): string[] {
  const planned = calls.flatMap(({ cells }, row) => {
    const target = baseline?.attempts[row]?.target ?? 'tool'
    return cells.flatMap((cell, at) => (isTried(cell) ? actionLabel(target, actions[at]!) : []))
  })
  return leftOut.map(({ action }) => action).filter((action) => !planned.includes(action))
}

function searchGaps(searches: ExploreReport[]): string[] {
  const calls = searches.flatMap(({ coverage }) => coverage.calls)
  const hit = calls.filter(({ cells }) => cells.some(isTried))
  const faults = hit.flatMap(({ cells }) => cells).filter(({ status }) => status !== 'n/a')
  const skipped = faults.filter((cell) => !isTried(cell)).length
  const kinds = distinct(searches.flatMap(kindsLeftOut)).length
  const chosen = distinct(searches.flatMap(({ actions = [] }) => (actions.includes('all') ? [] : actions)))
  const tools = searches.flatMap(({ serverTools = [] }) => serverTools.filter(({ call }) => call === undefined)).length
  const others = hit.length < calls.length ? 'other ' : ''
  return present([
    callWords(calls.length - hit.length, calls.length),
    skipped > 0 && `${skipped} of ${count(faults.length, 'fault')} on the ${count(hit.length, `${others}call`)}`,
    chosen.length > 0 ? `any action but ${list(chosen)}` : kinds > 0 && `${count(kinds, 'more kind')} of fault`,
    tools > 0 && `${count(tools, 'tool')} that the script does not call`,
    ...distinct(
      searches.map(({ notAskedAgain: why }) => why && `whether the agent works again after a fault, since ${why}`),
    ),
  ])
}

/** For each attempt, a name that its call has in other runs too, even if its arguments vary: its place among those of its tool. */
function callNames(attempts: Attempt[]): string[] {
  const places = new Map<string, Map<string, number>>()
  return attempts.map(({ target, service, tool, fingerprint }) => {
    const callee = JSON.stringify([target, service, tool])
    const own = places.get(callee) ?? places.set(callee, new Map()).get(callee)!
    if (!own.has(fingerprint)) own.set(fingerprint, own.size)
    return `${callee} ${own.get(fingerprint)}`
  })
}

/** For each call of the baseline, whether any trial had a fault on it. */
function callsHit(scenario: ScenarioReport): boolean[] {
  const hit = new Set(
    trialsOf(scenario).flatMap(({ attempts }) =>
      callNames(attempts).filter((_, at) => attempts[at]!.faults.length > 0),
    ),
  )
  const baseline = scenario.histories.find(({ mode }) => mode === 'baseline')
  return distinct(callNames(baseline?.attempts ?? [])).map((call) => hit.has(call))
}

/** The rules that had a target in a preview, and injected nothing in any trial. */
function idleRules(scenario: ScenarioReport): string[] {
  const fired = new Set(
    trialsOf(scenario).flatMap(({ attempts }) => attempts.flatMap(({ faults }) => faults.map(({ ruleId }) => ruleId))),
  )
  return distinct(scenario.runs.flatMap(({ chaos }) => chaos.rules)).filter((id) => !fired.has(id))
}

function scenarioGaps(scenarios: ScenarioReport[]): string[] {
  const calls = scenarios.flatMap(callsHit)
  const idle = scenarios.flatMap(idleRules)
  return present([
    callWords(calls.filter((isHit) => !isHit).length, calls.length),
    idle.length > 0 && `${count(idle.length, 'rule')} that never injected (${list(idle)})`,
    scenarios.length > 0 && 'any fault that no rule names',
  ])
}

/** One line on the searches among these and the scenarios that passed, if they left anything out. */
export function untriedLines(entries: Entry[]): string[] {
  const passed = entries.filter(({ verdict }) => verdict === 'PASS')
  const gaps = [
    // A shard cannot tell what the others try.
    ...searchGaps(
      entries.flatMap((entry) => ('results' in entry && entry.results.length > 0 && !entry.shard ? entry : [])),
    ),
    ...scenarioGaps(passed.filter((entry) => 'histories' in entry)),
  ]
  return gaps.length > 0 ? [`Not tried: ${gaps.join('; ')}.`] : []
}

/** For a narrow format: the line of one member of a suite, unless it only ran the rules that its author wrote. */
export function ownUntriedLines(entry: Entry, entries: Entry[]): string[] {
  return entries.length > 1 && ('results' in entry || idleRules(entry).length > 0) ? untriedLines([entry]) : []
}
