// These timeouts sit inside the call, where an injected stall never trips them. So we look them up, and end as they do.
import { isRecord, type ModelFailure, type Outcome, type Stall } from '@dsh-chaos/core/internal'
import type { Context } from 'cordis'
import { isShell } from './payloads.ts'
import { commandValue } from './results.ts'
import { service } from './services.ts'
import type { Exec, ModelRequest } from './types.ts'

const STREAM_IDLE_MS = 300_000

function configs(ctx: Context): Record<string, unknown>[] {
  return [...(service(ctx, 'loader')?.entries() ?? [])].map((row) => row.fiber?.config).filter(isRecord)
}

export function toolStall(ctx: Context, { name, arguments: args }: Exec): Stall<Outcome> | undefined {
  if (isShell(name) && isRecord(args) && args.run_in_background !== true) {
    const asked = typeof args.timeoutMs === 'number' && args.timeoutMs > 0 ? { timeoutMs: args.timeoutMs } : {}
    const afterMs = service(ctx, 'shell')?.resolve({ command: 'true', ...asked }).timeoutMs
    if (afterMs)
      return { afterMs, end: { ok: true, value: commandValue({ signal: 'SIGTERM', timedOut: true }, afterMs) } }
  }
  const afterMs = configs(ctx).find(({ serverName }) =>
    name.startsWith(`mcp__${String(serverName)}__`),
  )?.toolCallTimeoutMs
  if (typeof afterMs !== 'number') return undefined
  return { afterMs, end: { ok: false, code: null, message: 'MCP error -32001: Request timed out' } }
}

export function modelStall(ctx: Context, { provider }: ModelRequest): Stall<ModelFailure> {
  const deepseek = provider.startsWith('deepseek')
  const limit = deepseek ? service(ctx, 'settings')?.get('llm-deepseek')?.streamIdleTimeoutMs : undefined
  const afterMs = typeof limit === 'number' ? limit : STREAM_IDLE_MS
  return {
    afterMs,
    end: { code: 'TIMEOUT', message: `${deepseek ? 'DeepSeek ' : ''}stream idle timeout after ${afterMs}ms` },
  }
}
