import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { runEnvironment } from '@dsh-chaos/backend/internal'
import {
  canFindProcesses,
  signalProcess,
  start,
  watchProcesses,
  type Child,
  type Exit,
  type Scope,
  type Watch,
} from '@dsh-chaos/sandbox/internal'
import { writeYaml } from '@dsh-chaos/scenario/internal'
import { nativeModulesEnv } from '../find/sandbox.ts'
import type { PatchEntry } from '../patch/rows.ts'
import { homeIn, type LaunchConfig } from './launch-config.ts'
import type { HostContext } from './request.ts'

export interface Booted {
  command: string[]
  key: string
  child: Child
  exited: Promise<Exit>
  scope: Scope & Pick<HostContext, 'sandbox'>
  processes: Watch
  /** Ends the host and all that it started. Only a `gentle` end lets plugins clean up, and so do more work. */
  end(options?: { gentle: boolean }): Promise<void>
}

export function writePatch(file: string, patch: PatchEntry[]): void {
  writeFileSync(file, writeYaml(patch, { quoted: true }))
}

/** `kind` names its patch, so that a report's command shows what kind of host it was. */
export function boot(
  launch: LaunchConfig,
  patch: PatchEntry[],
  place: HostContext,
  task: string,
  kind = 'cold',
): Booted {
  const { sandbox } = place
  // In a sandbox, a copy of the workspace may hide the folder for reports.
  const patchFile = (!sandbox.init && place.patchFile) || join(place.scratch, `${kind}.patch.yml`)
  for (const file of new Set([patchFile, place.patchFile ?? patchFile])) writePatch(file, patch)
  const key = randomUUID()
  const scope = { marker: randomUUID(), sandbox, workspace: place.disposable ? place.workspace : undefined }
  // Without both `--`, a task such as `--help` or `web` would be read as an option or a subcommand.
  const command = [...launch.host.command, '--profile', launch.profile, '--patch', patchFile, '--', '--', task]
  const own = {
    DSH_HOME: homeIn(place.scratch, launch),
    DSH_TELEMETRY_DISABLED: '1',
    DSH_CHAOS_RUN: key,
    CHAOS_RUN_ID: scope.marker,
  }
  const env = {
    ...launch.host.env,
    ...nativeModulesEnv(launch.scratch),
    ...runEnvironment(launch, place.workspace),
    ...launch.live.env,
    ...own,
  }
  const processes = watchProcesses(scope)
  const { child, exited, pid } = start(command[0]!, command.slice(1), { cwd: place.workspace, env, sandbox })

  async function end(options?: { gentle: boolean }): Promise<void> {
    // Where we cannot find its `bash` children, only the host itself can end them.
    if (options?.gentle || !canFindProcesses) {
      const family = processes.find(child.pid)
      signalProcess(pid(), 'SIGTERM')
      await Promise.race([exited, sleep(canFindProcesses ? 1500 : 6000, undefined, { ref: false })])
      for (const member of family) signalProcess(member.pid, 'SIGKILL')
    }
    await processes.kill(child.pid)
    await exited
    await processes.kill(child.pid)
  }

  return { command, key, child, exited, scope, processes, end }
}
