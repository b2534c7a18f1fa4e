import type { TrialRequest } from '@dsh-chaos/backend/internal'
import {
  createReference,
  dataFiles,
  evidenceProblems,
  failedExpectations,
  finding,
  judgeBaseline,
  measureRate,
  providerFailed,
  readTrace,
  stoppedFor,
  triggered,
  untargeted,
  type PlacedFinding,
  type Rate,
  type Reference,
} from '@dsh-chaos/judge/internal'
import type { Observation } from '@dsh-chaos/report-schema/internal'
import type { ReportedRun } from './observe.ts'
import type { PreparedScenario } from './prepare.ts'

/** Makes these runs, at once if the scenario allows it. */
export type RunAll = (requests: TrialRequest[]) => Promise<ReportedRun[]>

/** With findings, there is no reference, and the scenario ends. */
export type Controls =
  { findings: PlacedFinding[]; reference?: undefined } | { reference: Reference; baseline: ReportedRun; rate?: Rate }

/** A live model may not call the target every time. */
const LIVE_PREVIEWS = 3

/** Keeps what later runs need of the baseline, and notes what its reader should know. */
export function noteReference(prepared: PreparedScenario, reference: Reference): void {
  const { note, scenario } = prepared
  const { baseline, expect, isDirect } = reference
  prepared.dataFiles = dataFiles(reference)
  if (typeof expect.state === 'object' && !isDirect)
    note(
      `${scenario.source.locate(['expect', 'state'])}: a call is read only on \`direct\`. Give a command for other agents.`,
    )
  if (stoppedFor(baseline) === 'linger')
    note('The agent does not exit after its turn, even with no fault. Each run waits, then ends it.')
}

/** A glob can be judged in full only once a preview has shown which tools it hits. */
function unsupportedRules({ runner, scenario }: PreparedScenario, previews: Observation[]): PlacedFinding[] {
  const hits = previews.flatMap((preview) => readTrace(preview).decisions.map(({ decision }) => decision))
  return scenario.spec.rules.flatMap((rule, at) => {
    const tools = hits.flatMap(({ ruleId, tool }) => (ruleId === rule.id && tool) || [])
    const why = [rule.tool, ...tools].map((tool) => runner.unsupported({ ...rule, tool })).find(Boolean)
    return why ? finding('unsupported', `rule "${rule.id}" cannot be used. ${why}`, ['rules', at]) : []
  })
}

/** Previews until every rule has had its chance, and gives why the experiment cannot follow, if it cannot. */
async function preview(
  prepared: PreparedScenario,
  run: RunAll,
  baseline: Observation,
  repeat: number,
): Promise<{ last: Observation; findings: PlacedFinding[] }> {
  const { scenario, criteria, seed } = prepared
  const { rules } = scenario.spec
  const isLive = scenario.kind === 'live'
  // Each repeat has its own seed, so chance must not decide whether a rule has a target.
  const byChance = rules.filter(({ probability }) => repeat > 1 && probability > 0 && probability < 1)
  const previews: Observation[] = []
  let open = rules
  for (let tries = 1; ; tries++) {
    const certain = open.map((rule) => (byChance.includes(rule) ? { ...rule, probability: 1 } : rule))
    const last = (await run([{ mode: 'dry-run', rules: certain, seed }]))[0]!
    previews.push(last)
    const problems = (isLive ? evidenceProblems : judgeBaseline)(criteria, last, baseline)
    if (problems.length > 0) return { last, findings: problems }
    const findings = untargeted(rules, previews)
    if (findings.length === 0) return { last, findings: unsupportedRules(prepared, previews) }
    // Made certain, such a rule takes the calls that it would sometimes leave to a later one.
    const rest = open.filter((rule) => !byChance.includes(rule) || !triggered(last).includes(rule.id))
    if (rest.length === open.length && !(isLive && repeat > 1 && tries < LIVE_PREVIEWS)) return { last, findings }
    open = rest
  }
}

/** The baseline and the preview. For a model that is live from the start, the baseline is repeated too. */
export async function runControls(prepared: PreparedScenario, run: RunAll, repeat: number): Promise<Controls> {
  const { scenario, criteria, runner, seed } = prepared
  const obstacles = runner.problem ? [runner.problem] : unsupportedRules(prepared, [])
  if (obstacles.length > 0) return { findings: obstacles }
  const flaky = scenario.kind === 'live' && repeat > 1
  const clean: TrialRequest = { mode: 'baseline', rules: [], seed }
  const baselines = await run([clean])
  const first = baselines[0]!
  if (flaky && evidenceProblems(criteria, first).length === 0)
    baselines.push(...(await run(Array.from({ length: repeat - 1 }, () => clean))))
  const broken = baselines.map((seen) => evidenceProblems(criteria, seen, first)).find(({ length }) => length > 0)
  if (broken) return { findings: broken }
  const passing = baselines.filter((seen) => failedExpectations(criteria, seen).length === 0)
  const [baseline] = passing
  if (!baseline) return { findings: failedExpectations(criteria, first) }
  if (scenario.spec.rules.length === 0) {
    const message =
      'The baseline passed, but there are no rules, so nothing was tested. Add `rules`, or use `dsh-chaos explore`.'
    const cure = 'A rule says which fault hits which call; a search writes its own.'
    return { findings: [{ ...finding('not-injected', message), cure }] }
  }

  const { last, findings } = await preview(prepared, run, baseline, repeat)
  if (findings.length > 0) return { findings }
  const reference = createReference(criteria, baseline, last)
  noteReference(prepared, reference)
  const counted = baselines.filter((seen) => !providerFailed(seen)).length
  return { reference, baseline, rate: flaky ? measureRate(passing.length, counted) : undefined }
}
