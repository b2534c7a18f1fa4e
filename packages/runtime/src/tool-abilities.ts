// The faults that are staged beneath a tool: on its server's connection, or on its disk.
import { faultFor, type Abilities, type Outcome, type Rule } from '@dsh-chaos/core/internal'
import { canTrace, NEEDS_TRACER } from '@dsh-chaos/sandbox/internal'
import type { Context } from 'cordis'
import { onFullDisk } from './host/full-disk.ts'
import { connectionOf } from './host/mcp-servers.ts'
import type { Exec, Tool } from './host/types.ts'

interface RunningCall {
  exec: Exec
  tool: Tool | undefined
  /** Makes the call with no record of its work, which it will not get to do. */
  send(): Promise<Outcome>
  unsupported(reason: string): void
}

/** The ability, or why this call cannot have it. */
type Offer = (ctx: Context, subject: RunningCall) => Partial<Abilities> | string

const OFFERS: Partial<Record<keyof Abilities, Offer>> = {
  abandon: () => 'DSH ends its own servers. Use `agent: direct`',
  disconnect(ctx, subject) {
    const connection = connectionOf(ctx, subject.exec.name)
    return typeof connection === 'string' ? connection : { disconnect: () => connection.dropped(() => subject.send()) }
  },
  expire(ctx, subject) {
    const connection = connectionOf(ctx, subject.exec.name)
    if (typeof connection === 'string') return connection
    const { expired } = connection
    if (!expired) return 'a stdio server has no session. Use `disconnect`'
    return {
      async expire() {
        let hadSession = false
        const outcome = await expired(() => (hadSession = true))(() => subject.send())
        if (!hadSession) subject.unsupported('its server keeps no session. Use `disconnect`')
        return outcome
      },
    }
  },
  withFullDisk(ctx, { exec, tool }) {
    const ofCommand = onFullDisk(exec, tool)
    if (ofCommand) return { withFullDisk: ofCommand }
    const connection = connectionOf(ctx, exec.name)
    if (typeof connection === 'string' || !connection.onFullDisk)
      return 'only the shell, a stand-in and a running stdio MCP server write from a process of their own. Use `error`'
    return canTrace() ? { withFullDisk: connection.onFullDisk } : `it ${NEEDS_TRACER}`
  },
}

/** What this rule's fault needs beneath the tool, if it needs anything there and can have it. */
export function abilitiesFor(ctx: Context, rule: Rule, subject: RunningCall): Partial<Abilities> {
  const { needs } = faultFor(rule) ?? {}
  const offer = (needs && OFFERS[needs]?.(ctx, subject)) ?? {}
  if (typeof offer !== 'string') return offer
  subject.unsupported(offer)
  return {}
}
