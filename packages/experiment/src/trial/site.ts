import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import type { Site } from '@dsh-chaos/backend/internal'
import { removeTree, type Isolated } from '@dsh-chaos/sandbox/internal'
import type { Workspace } from '@dsh-chaos/workspace/internal'
import type { RunContext } from '../context.ts'
import type { PreparedScenario } from './prepare.ts'
import { leaseSandbox } from './sandboxes.ts'
import type { Copies } from './workspaces.ts'

export interface OpenSite extends Site {
  sandbox: Isolated
  /** Makes its workspace a fresh one of these. */
  furnish(copies: Copies): Promise<Workspace>
  /** Nothing of its last run is left that could still write to the workspace, so that can be used again. */
  isClean: boolean
}

/** Its paths are new, so that nothing kept under an earlier run's path is found. */
export async function openSite(
  prepared: PreparedScenario,
  context: RunContext,
  { fillsDisk = false } = {},
): Promise<OpenSite> {
  const lease = await leaseSandbox(prepared, context, fillsDisk)
  const [{ sandbox }, { scenario }] = [lease, prepared]
  const [folder, scratch] = [mkdtempSync(`${lease.folder}/`), mkdtempSync(`${lease.folder}/`)]
  let held: { copies: Copies; workspace: Workspace } | undefined
  let closing: Promise<void> | undefined

  async function close(): Promise<void> {
    await lease.giveBack(site.isClean && scenario.kind === 'script')
    await held?.copies.giveBack(held.workspace, site.isClean)
    // What a live model did is read from there later.
    await Promise.all([folder, ...(scenario.kind === 'script' ? [scratch] : [])].map(removeTree))
    context.sites.delete(site)
  }

  const site: OpenSite = {
    workspace: join(folder, 'workspace'),
    scratch,
    sandbox,
    isClean: false,
    async furnish(copies) {
      if (held?.copies !== copies) {
        await held?.copies.giveBack(held.workspace, site.isClean)
        held = { copies, workspace: copies.take(site.workspace) }
      }
      site.isClean = false
      await held.workspace.reset()
      await sandbox.show(site.workspace, copies.template)
      return held.workspace
    },
    close: () => (closing ??= close()),
  }
  context.sites.add(site)
  return site
}
