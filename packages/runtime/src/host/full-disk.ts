import { isShell } from '@dsh-chaos/core/internal'
import { FULL_DISK } from '@dsh-chaos/backend/internal'
import type { During } from './mcp-servers.ts'
import type { Exec, Tool } from './types.ts'

/** Runs one call of the shell or of a stand-in so that its writes to files fail. Undefined for any other tool. */
export function onFullDisk(exec: Exec, tool: Tool | undefined): During | undefined {
  if (!tool || !(tool.executeOnFullDisk || isShell(tool.name))) return undefined
  // A call's arguments are frozen, and stay as the model sent them: only the tool's own code gets others.
  const real = tool.execute
  const limited: Tool['execute'] =
    tool.executeOnFullDisk ??
    ((args, own) => real({ ...(args as object), command: FULL_DISK + (args as { command: string }).command }, own))
  return async (call) => {
    tool.execute = (args, own) => (own === exec ? limited(args, own) : real(args, own))
    try {
      return await call()
    } finally {
      tool.execute = real
    }
  }
}
