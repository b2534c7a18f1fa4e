import { watch, type FSWatcher } from 'node:fs'
import { globSync } from 'tinyglobby'

/** Each folder takes one of the system's limited watches. */
const MAX_FOLDERS = 500

/** The workspace, and the folders in it in which a tool is likely to write. */
export function foldersOf(workspace: string): string[] {
  const ignore = ['**/node_modules', '**/.git/objects']
  const folders = globSync('**', { cwd: workspace, absolute: true, dot: true, onlyDirectories: true, deep: 4, ignore })
  return [workspace, ...folders.slice(0, MAX_FOLDERS).map((folder) => folder.replace(/\/$/, ''))]
}

/** Calls back for each change to a workspace's files, until the result is called. */
export function watchWrites(workspace: string, onWrite: () => void): () => void {
  const watchers: FSWatcher[] = []
  for (const folder of foldersOf(workspace)) {
    try {
      watchers.push(
        watch(folder, onWrite)
          .on('error', () => {})
          .unref(),
      )
    } catch {
      // The folder is gone, or the system has no watch left. The moment is then chosen by the clock.
    }
  }
  return () => watchers.forEach((watcher) => watcher.close())
}
