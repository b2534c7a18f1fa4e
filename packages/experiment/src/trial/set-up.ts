import { randomUUID } from 'node:crypto'
import type { ScenarioSpec } from '@dsh-chaos/report-schema/internal'
import { runSetUpCommand, ServiceError, watchProcesses, type CommandContext } from '@dsh-chaos/sandbox/internal'

/** Does `work` between a scenario's `before` and `after` commands. `after` runs however the work ends. `work` is given the folder of each process that `before` has left running. */
export async function withSetUp<T>(
  { before, after }: ScenarioSpec,
  place: CommandContext,
  warn: (message: string) => void,
  work: (serviceFolders: string[]) => Promise<T>,
): Promise<T> {
  if (before.length + after.length === 0) return work([])
  const marker = randomUUID()
  const processes = watchProcesses({ marker, workspace: place.workspace, sandbox: place.sandbox })
  const tryCommand = (key: string, command: string, signal?: AbortSignal): Promise<string | undefined> =>
    runSetUpCommand(key, command, { ...place, env: { ...place.env, CHAOS_RUN_ID: marker }, signal })

  try {
    for (const command of before) {
      const failure = await tryCommand('before', command, place.signal)
      if (failure) throw new ServiceError(failure)
    }
    return await work(processes.find().map(({ cwd = '/' }) => cwd))
  } finally {
    place.sandbox.stopKilling()
    for (const command of after) {
      const failure = await tryCommand('after', command)
      if (failure) warn(failure)
    }
    await processes.survivors()
    await processes.kill()
  }
}
