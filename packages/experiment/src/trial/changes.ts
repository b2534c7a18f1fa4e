import { join } from 'node:path'
import type { Change, FileState } from '@dsh-chaos/report-schema/internal'
import { pathIn, readRepository, withRepositories, type Workspace } from '@dsh-chaos/sandbox/internal'
import type { PreparedScenario } from './prepare.ts'
import type { OpenSite } from './site.ts'

/** Returns a reader of all that a run has changed by then, in its workspace and outside. */
export function changeReader(
  { context, copies, scenario }: PreparedScenario,
  { sandbox }: OpenSite,
  workspace: Workspace,
): () => Promise<Change[]> {
  const reading = {
    workspace: workspace.path,
    keepsText: context.options.includeOutput ?? false,
    signal: context.signal,
  }
  const { from, entries } = copies.template
  const isOutside = (path: string): boolean => /^[~/]/.test(path)
  const fullPath = (path: string, base: string): string =>
    isOutside(path) ? pathIn(path, { workspace: base, dir: scenario.dir, env: {} }) : join(base, path)
  const atStart = new Map<string, Promise<FileState | undefined>>()
  async function was(path: string): Promise<FileState | undefined> {
    if (!isOutside(path) && !entries.has(path)) return undefined
    if (!atStart.has(path)) atStart.set(path, readRepository(fullPath(path, from ?? '/')))
    return atStart.get(path)
  }
  const is = (path: string): Promise<FileState | undefined> => readRepository(fullPath(path, workspace.path), sandbox)
  return async () => withRepositories([...(await workspace.changes()), ...(await sandbox.caught(reading))], { was, is })
}
