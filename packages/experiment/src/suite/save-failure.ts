import { join } from 'node:path'
import { mapStrings } from '@dsh-chaos/core/internal'
import { lastLog, readReplay } from '@dsh-chaos/host/internal'
import type { Step } from '@dsh-chaos/report-schema/internal'
import { judgeExperiment, type Judgement } from '../judge/experiment.ts'
import { referenceOf } from '../judge/reference.ts'
import { openLab, type Lab } from '../lab/lab.ts'
import { observe, type ColdObservation } from '../lab/observe.ts'
import { writeDerived } from '../scenario/derive.ts'
import { loadScenario } from '../scenario/load.ts'

async function scriptOf(lab: Lab, seen: ColdObservation, verbatim: boolean): Promise<Step[] | undefined> {
  const log = await lastLog(seen.sessions)
  const steps = log ? (await readReplay(log, { verbatim })).steps : []
  return steps.length > 0 ? mapStrings(steps, lab.mask) : undefined
}

/** Writes what a live model did in a failed trial as a scripted scenario, and runs that to see if it fails alike. */
export async function saveFailure(
  lab: Lab,
  baseline: ColdObservation,
  failed: Judgement & { seen: ColdObservation },
): Promise<string | undefined> {
  const { job, scenario } = lab
  const { seen, findings } = failed
  const script = scenario.model?.script ?? (await scriptOf(lab, baseline, false))
  const faulted = await scriptOf(lab, seen, true)
  if (!script || !faulted)
    return void lab.note('The failure was not saved: DSH stored no reply of the model for that run.')
  const file = join(job.output, job.id, `${seen.report.runId}.chaos.yml`)
  const changes = { name: `${scenario.name} (replay)`, seed: seen.plan.seed, model: { script, faulted } }
  writeDerived(
    scenario,
    file,
    'A replay of what a live model did: `script` with no fault, `faulted` with it. It needs no key.',
    changes,
  )

  const replay = await openLab(job, loadScenario(file))
  const again = await observe(replay, seen.plan, { keep: false })
  const { code } = findings[0]!
  const alike = judgeExperiment(again, referenceOf(replay.scenario, baseline, baseline, lab.isIgnored)).findings.some(
    (found) => found.code === code,
  )
  if (!alike)
    lab.note(
      `The saved scenario does not end in ${code} as the live trial did: it depends on more than the model's replies.`,
    )
  return file
}
