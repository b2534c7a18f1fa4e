// The host lets no body start once its call has a result. So late work calls the tool's own code.
import type { Outcome } from '@dsh-chaos/core/internal'
import type { Exec, Tool } from './types.ts'

const DEFAULT_TIMEOUT_MS = 120_000

/** Does a call's work, with no heed of its caller's cancellation. */
export async function runDetached(exec: Exec, tool: Tool): Promise<Outcome> {
  const signal = AbortSignal.timeout(tool.timeoutMs ?? DEFAULT_TIMEOUT_MS)
  try {
    await tool.execute(exec.arguments, { ...exec, signal })
    return { ok: true, value: undefined, original: { isError: false, content: [] } }
  } catch (error) {
    const { code = null, message = '' } = Object(error) as { code?: string; message?: string }
    return { ok: false, code, message, ...(!signal.aborted && { original: { isError: true, content: [] } }) }
  }
}
