// A sandbox costs as much as a short run. So one that its run left as it found it serves another run.
import { stringify } from '@dsh-chaos/core/internal'
import { NO_SANDBOX, startSandbox } from '@dsh-chaos/sandbox/internal'
import type { Lease, RunContext } from '../context.ts'
import type { PreparedScenario } from './prepare.ts'

export async function leaseSandbox(prepared: PreparedScenario, context: RunContext, inMemory: boolean): Promise<Lease> {
  const { idle } = context
  const { plan, scenario } = prepared
  const key = stringify([plan, scenario.workspace, inMemory])
  for (const [lease, fits] of idle) if (fits === key && idle.delete(lease)) return lease
  const folder = context.tempFolder()
  if (!plan) return { sandbox: NO_SANDBOX, folder, giveBack: async () => {} }
  const sandbox = await startSandbox({ ...plan, writable: [...plan.writable, folder], scratch: context.root, inMemory })
  const lease: Lease = {
    sandbox,
    folder,
    async giveBack(isClean) {
      if (!isClean || context.signal.aborted || !sandbox.isUntouched?.()) return sandbox.close()
      const [oldest] = idle.set(lease, key).keys()
      if (idle.size > context.workers && idle.delete(oldest!)) await oldest!.sandbox.close()
    },
  }
  return lease
}
