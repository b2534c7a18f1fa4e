import { list } from '@dsh-chaos/core/internal'
import type { Finding } from '@dsh-chaos/report-schema/internal'
import { judgeBaseline, unmet, unusable } from '../judge/baseline.ts'
import { finding } from '../judge/expectations.ts'
import { providerFailed } from '../judge/experiment.ts'
import { referenceOf, type Reference } from '../judge/reference.ts'
import { untargeted } from '../judge/targets.ts'
import type { Lab, Plan } from '../lab/lab.ts'
import type { ColdObservation } from '../lab/observe.ts'
import { rateOf, type Rate } from '../repeats/statistics.ts'

/** Makes these runs, at once if the scenario allows it. */
export type Runner = (plans: Plan[]) => Promise<ColdObservation[]>

/** With findings, there is no reference, and the scenario ends. */
export type Controls =
  { findings: Finding[]; reference?: undefined } | { reference: Reference; baseline: ColdObservation; rate?: Rate }

/** A live model may not call the target every time. */
const LIVE_PREVIEWS = 3

export const stageFindings = ({ stage }: Lab): Finding[] =>
  stage.problem ? [finding('evidence-incomplete', stage.problem)] : []

export function noteReference(lab: Lab, { unstable, baseline, expect }: Reference): void {
  if (unstable.length > 0 && expect.done.length === 0) {
    lab.note(
      `These files differ between two runs with no fault, so their content is not compared: ${list(unstable, 20)}.`,
    )
  }
  if (baseline.recording.stopped === 'linger')
    lab.note('DSH does not exit after its turn, even with no fault. Each run waits, then ends it.')
}

/** The baseline and the preview. For a model that is live from the start, the baseline is repeated too. */
export async function runControls(lab: Lab, run: Runner, repeat: number): Promise<Controls> {
  const { scenario, seed } = lab
  if (stageFindings(lab).length > 0) return { findings: stageFindings(lab) }
  const flaky = scenario.kind === 'live' && repeat > 1
  const clean: Plan = { mode: 'baseline', rules: [], seed }
  const baselines = await run([clean])
  if (flaky && unusable(scenario, baselines[0]!).length === 0)
    baselines.push(...(await run(Array.from({ length: repeat - 1 }, () => clean))))
  const broken = baselines.map((seen) => unusable(scenario, seen)).find((findings) => findings.length > 0)
  if (broken) return { findings: broken }
  const passing = baselines.filter((seen) => unmet(scenario, seen).length === 0)
  const [baseline] = passing
  if (!baseline) return { findings: unmet(scenario, baselines[0]!) }
  if (scenario.spec.rules.length === 0) {
    const message =
      'The baseline passed, but there are no rules, so nothing was tested. Add `rules`, or use `dsh-chaos explore`.'
    return { findings: [finding('not-injected', message)] }
  }

  // Each repeat has its own seed, so chance must not decide whether a rule has a target.
  const rules = scenario.spec.rules.map((rule) =>
    repeat > 1 && rule.probability > 0 ? { ...rule, probability: 1 } : rule,
  )
  for (let tries = 1; ; tries++) {
    const preview = (await run([{ mode: 'dry-run', rules, seed }]))[0]!
    const problems = scenario.kind === 'live' ? unusable(scenario, preview) : judgeBaseline(scenario, preview)
    const findings = problems.length > 0 ? problems : untargeted(scenario, preview)
    if (findings.length > 0 && flaky && problems.length === 0 && tries < LIVE_PREVIEWS) continue
    if (findings.length > 0) return { findings }
    const reference = referenceOf(scenario, baseline, preview, lab.isIgnored)
    noteReference(lab, reference)
    const counted = baselines.filter((seen) => !providerFailed(seen)).length
    return { reference, baseline, rate: flaky ? rateOf(passing.length, counted) : undefined }
  }
}
