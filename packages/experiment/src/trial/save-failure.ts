import { join } from 'node:path'
import { judgeExperiment, createReference, type Judgement } from '@dsh-chaos/judge/internal'
import type { Step } from '@dsh-chaos/report-schema/internal'
import { maskData } from '@dsh-chaos/secrets/internal'
import { readScenarios } from '../backends.ts'
import { writeDerived } from '../output/derive.ts'
import { observe, type ReportedRun } from './observe.ts'
import { prepareScenario, type PreparedScenario } from './prepare.ts'

async function scriptOf(prepared: PreparedScenario, seen: ReportedRun, verbatim: boolean): Promise<Step[] | undefined> {
  const steps = (await prepared.runner.replay?.(seen.scratch, { verbatim })) ?? []
  return steps.length > 0 ? maskData(steps, prepared.mask) : undefined
}

/** Writes what a live model did in a failed trial as a scripted scenario, and runs that to see if it fails alike. */
export async function saveFailure(
  prepared: PreparedScenario,
  baseline: ReportedRun,
  failed: Judgement & { seen: ReportedRun },
): Promise<string | undefined> {
  const { context, scenario } = prepared
  const { seen, findings } = failed
  const script = scenario.model?.script ?? (await scriptOf(prepared, baseline, false))
  const faulted = await scriptOf(prepared, seen, true)
  if (!script || !faulted)
    return void prepared.note('The failure was not saved: no reply of the model was stored for that run.')
  const file = join(context.output, context.id, `${seen.report.runId}.chaos.yml`)
  const changes = { name: `${scenario.name} (replay)`, seed: seen.trial.seed, model: { script, faulted } }
  writeDerived(
    scenario,
    file,
    'A replay of what a live model did: `script` with no fault, `faulted` with it. It needs no key.',
    changes,
  )

  const replay = await prepareScenario(context, readScenarios(file)[0]!)
  const again = await context.limit(() => observe(replay, seen.trial, { keep: false }))
  const { code } = findings[0]!
  const alike = judgeExperiment(again, createReference(replay.criteria, baseline, baseline)).findings.some(
    (found) => found.code === code,
  )
  if (!alike)
    prepared.note(
      `The saved scenario does not end in ${code} as the live trial did: it depends on more than the model's replies.`,
    )
  return file
}
