// The servers of a run, which a search may keep for its next trial.
import { randomUUID } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { runEnvironment, type RunEnvironment } from '@dsh-chaos/backend/internal'
import { reachableServers } from '@dsh-chaos/mcp-proxy/internal'
import { startTimeoutMs, watchProcesses, type Watch } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { createToolbox, type Toolbox, type ToolboxOptions } from './toolbox.ts'

export interface Servers {
  toolbox: Toolbox
  options: ToolboxOptions
  processes: Watch
  /** The run that hears of them now. */
  run?: Required<Pick<ToolboxOptions, 'emit' | 'died' | 'outlived'>>
  /** One has died, and not by our hand. */
  hasDied: boolean
  /** With `atOnce`, they get no time to finish. */
  close(atOnce: boolean): Promise<void>
}

export async function openServers(
  scenario: Scenario,
  { sandbox, workspace }: Pick<RunEnvironment, 'sandbox' | 'workspace'>,
): Promise<Servers> {
  const marker = randomUUID()
  const lifetime = new AbortController()
  setMaxListeners(0, lifetime.signal)
  const options: ToolboxOptions = {
    sandbox,
    workspace,
    dir: scenario.dir,
    env: { ...runEnvironment(scenario, workspace), CHAOS_RUN_ID: marker },
    timeoutMs: startTimeoutMs(scenario.spec.timeout),
    signal: lifetime.signal,
    emit: (event) => servers.run?.emit(event),
    died(message) {
      servers.hasDied = true
      servers.run?.died(message)
    },
    outlived: (names) => servers.run?.outlived(names),
  }
  const servers: Servers = {
    options,
    processes: watchProcesses({ marker, workspace, sandbox }),
    toolbox: createToolbox({ ...scenario, mcp: await reachableServers(scenario, sandbox) }, options),
    hasDied: false,
    close(atOnce) {
      lifetime.abort()
      return servers.toolbox.close(atOnce)
    },
  }
  return servers
}
