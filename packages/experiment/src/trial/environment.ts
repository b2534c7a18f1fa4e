import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import type { RunEnvironment } from '@dsh-chaos/backend/internal'
import { removeTree, shareBytecode, type Isolated } from '@dsh-chaos/sandbox/internal'
import type { Workspace } from '@dsh-chaos/workspace/internal'
import type { RunContext } from '../context.ts'
import type { PreparedScenario } from './prepare.ts'
import { leaseSandbox } from './sandboxes.ts'
import type { Copies } from './workspaces.ts'

export interface OpenEnvironment extends RunEnvironment {
  sandbox: Isolated
  /** Makes its workspace a fresh one of these. */
  furnish(copies: Copies): Promise<Workspace>
  /** Nothing of its last run is left that could still write to the workspace, so that can be used again. */
  isClean: boolean
}

/** Its paths are new, so that nothing kept under an earlier run's path is found. */
export async function openEnvironment(
  prepared: PreparedScenario,
  context: RunContext,
  { fillsDisk = false } = {},
): Promise<OpenEnvironment> {
  const lease = await leaseSandbox(prepared, context, fillsDisk)
  const { sandbox } = lease
  const { scenario } = prepared
  const folder = mkdtempSync(`${lease.folder}/`)
  const scratch = mkdtempSync(`${lease.folder}/`)
  let held: { copies: Copies; workspace: Workspace } | undefined
  let closing: Promise<void> | undefined

  async function close(): Promise<void> {
    await lease.giveBack(environment.isClean && scenario.kind === 'script')
    await held?.copies.giveBack(held.workspace, environment.isClean)
    // What a live model did is read from there later.
    await Promise.all([folder, ...(scenario.kind === 'script' ? [scratch] : [])].map(removeTree))
    context.environments.delete(environment)
  }

  const environment: OpenEnvironment = {
    workspace: join(folder, 'workspace'),
    scratch,
    sandbox,
    isClean: false,
    async furnish(copies) {
      if (held?.copies !== copies) {
        await held?.copies.giveBack(held.workspace, environment.isClean)
        held = { copies, workspace: copies.take(environment.workspace) }
        if (copies.template.from && sandbox.env?.PYTHONPYCACHEPREFIX)
          shareBytecode(copies.template.from, environment.workspace)
      }
      environment.isClean = false
      await held.workspace.reset()
      await sandbox.show(environment.workspace, copies.template)
      return held.workspace
    },
    close: () => (closing ??= close()),
  }
  context.environments.add(environment)
  return environment
}
