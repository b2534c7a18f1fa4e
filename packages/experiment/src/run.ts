import { dirname, join, resolve } from 'node:path'
import { configSchema, InputError, isRecord, validate } from '@dsh-chaos/core/internal'
import {
  chaosRole,
  credentialFiles,
  openBundle,
  prepareStage,
  readPatch,
  runCold,
  type Patch,
} from '@dsh-chaos/host/internal'
import {
  modelSchema,
  scriptSchema,
  type ChaosRunReportV1,
  type Mode,
  type ModelSpec,
} from '@dsh-chaos/report-schema/internal'
import { holdsJs, readYaml, within } from '@dsh-chaos/scenario/internal'
import { knownSecrets, masker } from '@dsh-chaos/workspace/internal'
import { runReport } from './history/run-report.ts'
import { traceOf } from './history/trace.ts'
import { withJob } from './job.ts'
import { saveReport, type Saved } from './output/save.ts'
import { kindOf, scheduleWarnings } from './scenario/load.ts'
import type { Options } from './types.ts'

export interface RunOptions extends Options {
  mode: Mode
  task: string
  patch?: string
  expect?: string
  profile: string
  script?: string
  timeoutMs: number
  source?: string
}

/** A list of steps, a scenario's `model`, or a whole scenario. */
function readModel(file: string): ModelSpec {
  const { value, source } = readYaml(file, { where: '--script' })
  if (value === null)
    throw new InputError(`${file}:1`, 'the file is empty', 'write a list of steps, such as `- say: Done.`')
  if (!isRecord(value) || !['script', 'module', 'model'].some((key) => key in value))
    return { script: validate(scriptSchema, value, source) }
  const model =
    'model' in value
      ? validate(modelSchema, value.model, within(source, ['model']))
      : validate(modelSchema, value, source)
  return { ...model, module: model.module && resolve(dirname(file), model.module) }
}

function configOf({ chaos }: Patch, warn: Options['onNotice']): unknown {
  // Only DSH can evaluate `!!js`, so the bundle checks such a config at boot.
  if (!chaos || holdsJs(chaos.config)) return chaos?.config
  const config = validate(configSchema, chaos.config ?? {}, chaos.source)
  for (const warning of scheduleWarnings(config.rules, chaos.source)) warn?.(warning)
  return config
}

/** One run, in the working directory itself. */
export async function runOnce(options: RunOptions): Promise<Saved<ChaosRunReportV1>> {
  const { mode, task, profile, timeoutMs } = options
  const patch = options.patch === undefined ? { entries: [] } : readPatch(options.patch, '--patch')
  const config = configOf(patch, options.onNotice)
  const model = options.script === undefined ? undefined : readModel(options.script)
  return withJob('run', options, async ({ id, host, budget, output, signal, tempFolder }) => {
    const [scratch, workspace] = [tempFolder(), process.cwd()]
    const bundle = options.source === undefined ? undefined : await openBundle(options.source, scratch)
    const dir = resolve(dirname(options.script ?? options.patch ?? '.'))
    const stage = await prepareStage(
      {
        host,
        budget,
        profile,
        model,
        bundle,
        dir,
        scratch,
        patches: [patch],
        plugins: [],
        standIns: [],
        env: {},
        approvals: 'deny',
      },
      signal,
    )
    const chaos = config ?? stage.profileRows.find((row) => chaosRole(row) === 'rules')?.config
    const record = { answer: options.expect, once: [], limits: [], details: options.includeOutput ?? false }
    const request = { mode, task, chaos, record, timeoutMs, signal }
    const [patchFile, startedAt] = [join(output, `${id}.patch.yml`), new Date().toISOString()]
    const recording = await runCold(stage, request, { workspace, disposable: false, scratch, patchFile })
    await recording.reap()
    const sourcePatch = options.patch === undefined ? '' : resolve(options.patch)
    const facts = {
      runId: id,
      startedAt,
      finishedAt: new Date().toISOString(),
      profile,
      sourcePatch,
      effectivePatch: patchFile,
    }
    const run = {
      recording,
      request,
      trace: traceOf(recording.evidence.events),
      problem: stage.problem,
      model: kindOf(model),
    }
    return saveReport(
      runReport(run, facts, masker(knownSecrets({}, [...credentialFiles(), join(workspace, '.env')]))),
      join(output, id),
    )
  })
}
