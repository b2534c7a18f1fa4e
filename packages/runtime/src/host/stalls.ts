// These timeouts sit inside the call, where an injected stall never trips them. So we look them up, and end as they do.
import { isShell, isRecord, type Outcome, type Stall } from '@dsh-chaos/core/internal'
import type { Context } from 'cordis'
import { serverOf } from './mcp-servers.ts'
import { service } from './services.ts'
import { killedValue, promotedValue, variantOf } from './shell.ts'
import type { Exec, ModelFailure, ModelRequest, Row, Services, Tool } from './types.ts'

const STREAM_IDLE_MS = 300_000

const rows = (ctx: Context): Row[] => [...(service(ctx, 'loader')?.entries() ?? [])]

const configs = (ctx: Context): Record<string, unknown>[] =>
  rows(ctx)
    .map((row) => row.fiber?.config)
    .filter(isRecord)

/** A setting that can change while the host runs is a reference to its value. */
function current(setting: unknown): unknown {
  const reference = Object(setting) as { get?(): unknown }
  return reference.get ? reference.get() : setting
}

/** A real job that never ends by itself, so that the agent can look at it and kill it. */
function startStalledJob(jobs: Services['jobs'], { name, agent, callId, rootCallId }: Exec, label: string): string {
  return jobs.start({
    kind: name,
    label,
    owner: agent?.id,
    toolCall: { callId, rootCallId },
    run() {
      const killed = new AbortController()
      const done = new Promise<{ status: string; detail: string }>((resolve) => {
        killed.signal.addEventListener('abort', () => resolve({ status: 'killed', detail: 'signal: SIGTERM' }))
      })
      return { done, cancel: () => killed.abort() }
    },
  })
}

function movesToBackground(ctx: Context, tool: Tool | undefined): boolean {
  const able = variantOf(tool, 'promoted') && tool?.parameters.properties?.run_in_background
  return !!able && !configs(ctx).some(({ promoteOnTimeout }) => current(promoteOnTimeout) === false)
}

function shellStall(ctx: Context, exec: Exec, args: Record<string, unknown>): Stall<Outcome> | undefined {
  const asked = typeof args.timeoutMs === 'number' && args.timeoutMs > 0 ? { timeoutMs: args.timeoutMs } : {}
  const afterMs = service(ctx, 'shell')?.resolve({ command: 'true', ...asked }).timeoutMs
  if (!afterMs) return undefined
  const tool = service(ctx, 'tools')?.get(exec.name, exec.agent)
  const jobs = service(ctx, 'jobs')
  if (!jobs || !movesToBackground(ctx, tool))
    return { afterMs, end: { ok: true, value: killedValue(exec, tool, afterMs) } }
  return {
    afterMs,
    // Read only once the timeout has passed, which is when the job starts.
    get end(): Outcome {
      return { ok: true, value: promotedValue(exec, tool, afterMs, startStalledJob(jobs, exec, String(args.command))) }
    },
  }
}

function mcpStall(ctx: Context, tool: string): Stall<Outcome> | undefined {
  const afterMs = current(serverOf(ctx, tool)?.toolCallTimeoutMs)
  if (typeof afterMs !== 'number') return undefined
  // Resources came with the client's move to MCP SDK 2, whose errors have no prefix.
  const prefix = service(ctx, 'mcpResources') ? '' : 'MCP error -32001: '
  return { afterMs, end: { ok: false, code: null, message: `${prefix}Request timed out` } }
}

export function toolStall(ctx: Context, exec: Exec): Stall<Outcome> | undefined {
  const { name, arguments: args } = exec
  if (!isShell(name)) return mcpStall(ctx, name)
  return isRecord(args) && args.run_in_background !== true ? shellStall(ctx, exec, args) : undefined
}

/** A provider names where its settings are: a namespace of the settings service, or else the id of its row. */
function providerSettings(ctx: Context, provider: string): Record<string, unknown> {
  const listed = service(ctx, 'llm')
    ?.listConfigurableProviders()
    .find((candidate) => candidate.provider === provider)
  if (!listed) return {}
  const root: unknown =
    service(ctx, 'settings')?.get?.(listed.settingsNs) ??
    rows(ctx).find(({ options }) => options.id === listed.settingsNs)?.fiber?.config
  const settings = listed.settingsPath.reduce(
    (node, key) => current((Object(node) as Record<string, unknown>)[key]),
    root,
  )
  return Object(settings) as Record<string, unknown>
}

export function modelStall(ctx: Context, { provider }: ModelRequest): Stall<ModelFailure> {
  const limit = current(providerSettings(ctx, provider).streamIdleTimeoutMs)
  const afterMs = typeof limit === 'number' ? limit : STREAM_IDLE_MS
  const speaker = provider.startsWith('deepseek') ? 'DeepSeek ' : ''
  return { afterMs, end: { code: 'TIMEOUT', message: `${speaker}stream idle timeout after ${afterMs}ms` } }
}
