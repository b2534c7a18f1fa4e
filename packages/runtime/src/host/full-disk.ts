import { isShell, shellCommand } from '@dsh-chaos/core/internal'
import { fillDisk, onFullDisk as wrapper } from '@dsh-chaos/sandbox/internal'
import type { During } from './mcp-servers.ts'
import { withOwnCode } from './own-code.ts'
import type { Exec, Tool } from './types.ts'

/** Runs one call of the shell or of a stand-in so that its writes to files fail. Undefined for any other tool. */
export function onFullDisk(exec: Exec, tool: Tool | undefined): During | undefined {
  if (!tool || !(tool.executeOnFullDisk || isShell(tool.name))) return undefined
  const limited = (real: Tool['execute']): Tool['execute'] =>
    tool.executeOnFullDisk ??
    ((args, own) =>
      real(
        {
          ...(args as object),
          command: shellCommand([...wrapper(), 'bash', '--norc', '-c', (args as { command: string }).command]),
        },
        own,
      ))
  return (call) => withOwnCode(exec, tool, limited, call)
}

/** DSH's own disk, which its plugins share. */
export interface OwnDisk {
  fill(full: boolean): Promise<void>
  /** Does a tool's work, which is no save of the agent's, with the disk as it really is. */
  spare<T>(work: () => Promise<T>): Promise<T>
}

export function ownDisk(): OwnDisk {
  let isFull = false
  let spared = 0
  let freeDisk: (() => Promise<void>) | undefined
  let latest = Promise.resolve()
  async function apply(): Promise<void> {
    if (!!freeDisk === (isFull && spared === 0)) return
    freeDisk = freeDisk ? void (await freeDisk()) : await fillDisk([process.pid])
  }
  const update = (): Promise<void> => (latest = latest.then(apply))
  return {
    async fill(full) {
      isFull = full
      await update()
    },
    async spare(work) {
      spared++
      if (isFull) await update()
      try {
        return await work()
      } finally {
        spared--
        if (isFull) await update()
      }
    },
  }
}
