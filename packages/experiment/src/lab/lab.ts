import { join } from 'node:path'
import { cut, type Rule } from '@dsh-chaos/core/internal'
import { credentialFiles, prepareStage, type RunRequest, type Stage } from '@dsh-chaos/host/internal'
import type { Mode, Usage } from '@dsh-chaos/report-schema/internal'
import {
  canFindProcesses,
  gitIgnored,
  knownSecrets,
  masker,
  readTemplate,
  type Template,
} from '@dsh-chaos/workspace/internal'
import { noUsage } from '../history/trace.ts'
import type { Job } from '../job.ts'
import { onceEntries } from '../judge/expectations.ts'
import type { Scenario } from '../scenario/load.ts'

/** A scenario made ready to be run any number of times. */
export interface Lab {
  job: Job
  scenario: Scenario
  stage: Stage
  template: Template
  seed: string
  isIgnored(path: string): boolean
  mask(text: string): string
  /** Says it once, and keeps it for the report. */
  note(message: string): void
  notes: Set<string>
  /** Of all its runs so far. */
  usage: Usage
}

/** One run to make. */
export interface Plan extends Pick<RunRequest, 'skipWaits' | 'reportOrder'> {
  mode: Mode
  rules: Rule[]
  seed: string
}

export async function openLab(job: Job, scenario: Scenario): Promise<Lab> {
  const { spec, dir, env, plugins, patches, standIns, model, workspace } = scenario
  const template = await readTemplate(workspace, job.output, job.signal)
  const { host, budget } = job
  const { profile, approvals } = spec
  const stage = await prepareStage(
    { host, budget, profile, approvals, dir, env, plugins, patches, standIns, model, scratch: job.tempFolder() },
    job.signal,
  )
  const mask = masker(
    knownSecrets(env, [
      ...credentialFiles(env),
      ...[dir, workspace?.from ?? dir].map((folder) => join(folder, '.env')),
    ]),
  )
  const notes = new Set<string>()
  function note(message: string): void {
    const text = cut(mask(message), 2000)
    if (!notes.has(text)) job.options.onNotice?.(text)
    notes.add(text)
  }
  for (const message of [...scenario.warnings, ...template.notes]) note(message)
  if (!canFindProcesses) note('This system has no /proc, so processes that outlive a run cannot be found.')
  const seed = job.options.seed ?? spec.seed
  return {
    job,
    scenario,
    stage,
    template,
    seed,
    isIgnored: await gitIgnored(template),
    mask,
    note,
    notes,
    usage: noUsage(),
  }
}

export function requestFor({ scenario: { spec, kind }, job }: Lab, { rules, seed, ...plan }: Plan): RunRequest {
  const { expect, allowGlobalWildcard, wording = kind === 'script' ? 'chaos' : 'realistic' } = spec
  const ranges = [...Object.entries(expect.calls), [undefined, expect.modelCalls] as const]
  return {
    ...plan,
    task: spec.task,
    chaos: { seed, allowGlobalWildcard, wording, rules },
    record: {
      answer: expect.answer,
      once: onceEntries(expect),
      limits: ranges.flatMap(([tool, range]) => (range?.max === undefined ? [] : { tool, max: range.max })),
      details: job.options.includeOutput ?? false,
    },
    timeoutMs: spec.timeout,
    signal: job.signal,
  }
}
