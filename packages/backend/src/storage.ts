// The faults of a tool's storage, for every back end.
import { resolve } from 'node:path'
import type { Abilities, RuleSettings } from '@dsh-chaos/core/internal'
import { failNextRead, lockDatabases, NOT_TRACED } from '@dsh-chaos/sandbox/internal'

export interface Storage {
  workspace: string
  dataFiles: string[]
  /** The processes that may do the call's work, the likeliest first. */
  pids(): number[] | Promise<number[]>
  /** The path at which we find a file of the run. */
  locate(path: string): string
}

export function storageAbilities({
  workspace,
  dataFiles,
  ...run
}: Storage): Pick<Abilities, 'withReadError' | 'withLockedDatabase'> {
  const filesFor = ({ file }: RuleSettings): string[] => (file ? [resolve(workspace, file)] : dataFiles)
  return {
    async withReadError(work, { rule, landed, missed }) {
      const { isRefused, hasFailed, end } = await failNextRead(await run.pids(), filesFor(rule))
      const decided = hasFailed.then((has) =>
        has ? landed() : missed(isRefused ? NOT_TRACED : 'the call read no data file'),
      )
      return work().finally(() => end().then(() => decided))
    },
    async withLockedDatabase(work, { rule, landed, missed }) {
      const { isHeld, end } = await lockDatabases(
        filesFor(rule).map((file) => run.locate(file)),
        rule.delayMs,
      )
      if (isHeld) landed()
      else missed('there was no SQLite file to lock')
      return work().finally(end)
    },
  }
}
