import { dirname, resolve } from 'node:path'
import type { Context } from '@dsh-chaos/backend/internal'
import { configSchema, InputError, isRecord, validate } from '@dsh-chaos/core/internal'
import {
  modelSchema,
  scriptSchema,
  type Mode,
  type ModelKind,
  type ModelSpec,
  type RunRecord,
} from '@dsh-chaos/report-schema/internal'
import { holdsJs, kindOf, readYaml, scheduleWarnings, within } from '@dsh-chaos/scenario/internal'
import { knownSecrets } from '@dsh-chaos/workspace/internal'
import { hostFor } from './backend.ts'
import { openBundle } from './bundle.ts'
import { credentialFiles } from './credentials.ts'
import { runCold } from './launch/cold.ts'
import { recordOf } from './launch/record.ts'
import { prepareStage } from './launch/stage.ts'
import { readPatch, type Patch } from './patch/read-patch.ts'
import { chaosRole } from './patch/rows.ts'

export interface SingleRunOptions {
  mode: Mode
  task: string
  patch?: string
  expect?: string
  profile: string
  script?: string
  timeoutMs: number
  source?: string
}

export interface SingleRunResult {
  record: RunRecord
  model: ModelKind
  noRules?: string
  problem?: string
  secrets: string[]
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

function configOf({ chaos }: Patch, warn: Context['options']['onNotice']): unknown {
  // Only DSH can evaluate `!!js`, so the bundle checks such a config at boot.
  if (!chaos || holdsJs(chaos.config)) return chaos?.config
  const config = validate(configSchema, chaos.config ?? {}, chaos.source)
  for (const warning of scheduleWarnings(config.rules, chaos.source)) warn?.(warning)
  return config
}

/** A config in `!!js` is known only to DSH, and may have some. */
const hasRules = (config: unknown): boolean =>
  holdsJs(config) || (isRecord(config) && [config.rules ?? []].flat().length > 0)

/** One run of DSH in the working directory itself, with the rules of a patch or of the profile. */
export async function runWithPatch(
  options: SingleRunOptions,
  context: Context,
  reportStem: string,
): Promise<SingleRunResult> {
  const { mode, task, profile, timeoutMs } = options
  const { budget, signal } = context
  const patch = options.patch === undefined ? { entries: [] } : readPatch(options.patch, '--patch')
  const config = configOf(patch, context.options.onNotice)
  const model = options.script === undefined ? undefined : readModel(options.script)
  const [scratch, host] = [context.tempFolder(), await hostFor(context)]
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
  const record = { answer: options.expect, once: [], limits: [], details: context.options.includeOutput ?? false }
  const patchFile = `${reportStem}.patch.yml`
  const place = { workspace: process.cwd(), disposable: false, scratch, patchFile }
  const recording = await runCold(stage, { mode, task, chaos, record, timeoutMs, signal }, place)
  await recording.reap()
  return {
    record: recordOf(recording, { profile, effectivePatch: patchFile }),
    model: kindOf(model),
    noRules: hasRules(chaos) ? undefined : 'Give the row `tool-chaos` some in a --patch.',
    problem: stage.problem,
    secrets: knownSecrets({}, credentialFiles()),
  }
}
