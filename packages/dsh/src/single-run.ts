import { dirname, resolve } from 'node:path'
import type { Context } from '@dsh-chaos/backend/internal'
import { configSchema, InputError, isRecord, validate, type Problem } from '@dsh-chaos/core/internal'
import { credentialFiles } from '@dsh-chaos/dsh-import/internal'
import {
  modelSchema,
  scriptSchema,
  type Mode,
  type ModelKind,
  type ModelSpec,
  type RunRecord,
} from '@dsh-chaos/report-schema/internal'
import { NO_SANDBOX } from '@dsh-chaos/sandbox/internal'
import { holdsJs, kindOf, readYaml, scheduleWarnings, within } from '@dsh-chaos/scenario/internal'
import { knownSecrets } from '@dsh-chaos/secrets/internal'
import { hostFor } from './backend.ts'
import { openBundle } from './bundle.ts'
import { prepareLaunch } from './launch/launch-config.ts'
import { recordOf } from './launch/record.ts'
import { runCold } from './launch/resume.ts'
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

interface SingleRunResult {
  record: RunRecord
  model: ModelKind
  noRules?: string
  problem?: Problem
  secrets: string[]
}

/** A list of steps, a scenario's `model`, or a whole scenario. */
function readModel(file: string): ModelSpec {
  const { value, source } = readYaml(file, { where: '--script' })
  if (value === null)
    throw new InputError(`${file}:1`, 'the file is empty', 'write a list of steps, such as `- say: Done.`')
  if (!isRecord(value) || !['script', 'module', 'model'].some((key) => key in value))
    return { script: validate(scriptSchema, value, source) }
  const [given, at] = 'model' in value ? [value.model, within(source, ['model'])] : [value, source]
  const model = validate(modelSchema, given, at)
  // `run` sends one turn, which is what this schema holds a script to.
  if (model.script) validate(scriptSchema, (given as { script: unknown }).script, within(at, ['script']))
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
  const scratch = context.tempFolder()
  const host = await hostFor(context)
  const bundle = options.source === undefined ? undefined : await openBundle(options.source, scratch)
  const dir = resolve(dirname(options.script ?? options.patch ?? '.'))
  const launch = await prepareLaunch(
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
      mcp: [],
      env: {},
      allow: { network: 'all', write: [], env: Object.keys(process.env) },
      approvals: 'deny',
    },
    signal,
  )
  for (const note of launch.home.notes) context.options.onNotice?.(note)
  const chaos = config ?? launch.profileRows.find((row) => chaosRole(row) === 'rules')?.config
  const record = { answer: options.expect, once: [], limits: [], details: context.options.includeOutput ?? false }
  const patchFile = `${reportStem}.patch.yml`
  const place = { sandbox: NO_SANDBOX, workspace: process.cwd(), disposable: false, scratch, patchFile }
  const recording = await runCold(
    launch,
    { mode, turns: [task], resume: 'Continue.', chaos, record, timeoutMs, signal },
    place,
  )
  await recording.reap()
  return {
    record: recordOf(recording, 1, { profile, effectivePatch: patchFile }),
    model: kindOf(model),
    noRules: hasRules(chaos) ? undefined : 'Give the row `tool-chaos` some in a --patch.',
    problem: launch.problem,
    secrets: knownSecrets({}, credentialFiles()),
  }
}
