// A run's files, as two stores: its workspace, and all else that it writes.
import { join } from 'node:path'
import type { FileState } from '@dsh-chaos/report-schema/internal'
import type { Sandbox } from '@dsh-chaos/sandbox/internal'
import type { Template, Workspace } from '@dsh-chaos/workspace/internal'
import { changesAt } from './changes.ts'
import { cachedReader } from './file-cache.ts'
import { stateAtStart, type Reading } from './file-state.ts'
import { gitRepositories } from './git.ts'
import { reportedPath } from './paths.ts'
import type { Store } from './store.ts'

export interface RunFiles extends Omit<Reading, 'workspace'> {
  workspace: Workspace
  template: Template
  sandbox: Sandbox
}

export function workspaceStore({ workspace, template, sandbox, ...options }: RunFiles): Store {
  const { from = '/', entries } = template
  const withRepositories = gitRepositories(sandbox, {
    was: (path) => (entries.has(path) ? join(from, path) : undefined),
    is: (path) => join(workspace.path, path),
  })
  const reading = { ...options, workspace: workspace.path }
  const read = cachedReader(reading)
  return {
    async changes(isLast) {
      const touched = await workspace.touched()
      const was = (path: string): Promise<FileState> | undefined =>
        entries.has(path) ? stateAtStart(path, entries.get(path)!, reading) : undefined
      const is = (path: string): Promise<FileState> | undefined =>
        touched.has(path) && !touched.get(path)
          ? undefined
          : read(`${workspace.path}/${path}`, isLast, touched.get(path))
      const changes = await changesAt([...touched.keys()], { was, is }, options.signal)
      return withRepositories(changes.sort((a, b) => (a.path < b.path ? -1 : 1)))
    },
  }
}

/** Its paths are `~/…`, or full ones. With no sandbox, it is empty. */
export function outsideStore({ workspace, sandbox, keepsText, signal }: RunFiles): Store {
  const withRepositories = gitRepositories(sandbox, { was: (path) => path, is: (path) => path })
  const read = cachedReader({ keepsText, signal, workspace: workspace.path })
  return {
    async changes(isLast) {
      const { root, paths } = await sandbox.caught(signal)
      const sides = { was: (path: string) => read(path), is: (path: string) => read(root + path, isLast) }
      const changes = await withRepositories(await changesAt(paths, sides, signal))
      return changes.map((change) => ({ ...change, path: reportedPath(change.path, workspace.path) }))
    },
  }
}
