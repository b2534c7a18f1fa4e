import type { Context, RunEnvironment, Trial, TrialRequest } from '@dsh-chaos/backend/internal'
import type { RunRecord } from '@dsh-chaos/report-schema/internal'
import type { Sandbox } from '@dsh-chaos/sandbox/internal'
import { addressOf, mayServe, type Scenario } from '@dsh-chaos/scenario/internal'
import type { LaunchConfig } from './launch-config.ts'
import { recordOf } from './record.ts'
import type { Recording } from './recording.ts'
import type { HostContext, RunRequest } from './request.ts'

/** A scenario, ready to be run on DSH. */
export interface HostScenario {
  scenario: Scenario
  launch: LaunchConfig
  context: Context
  requestFor(trial: TrialRequest): RunRequest
}

export const hostContext = ({ sandbox, workspace, scratch }: RunEnvironment | Trial): HostContext => ({
  sandbox,
  workspace,
  scratch,
  disposable: true,
})

export const patchPath = ({ reportStem }: Trial): string => `${reportStem}.patch.yml`

export function recordFor({ launch, scenario }: HostScenario, trial: Trial, recording: Recording): RunRecord {
  trial.defer(recording.reap)
  return recordOf(recording, scenario.turns.length, { profile: launch.profile, effectivePatch: patchPath(trial) })
}

/** Lets DSH reach its live model, unless the scenario serves that itself. */
export async function letOut({ launch, scenario }: HostScenario, sandbox: Sandbox): Promise<void> {
  for (const url of launch.live.urls) if (!mayServe(scenario, url)) await sandbox.allow(addressOf(url))
}
