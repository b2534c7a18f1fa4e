import type {} from '@dsh-chaos/report-schema/cordis'
import type { Context } from 'cordis'
import { listen } from 'dsh-tool-chaos/internal'
import { ownClocks } from '../driver/clocks.ts'
import type { DriverConfig } from '../driver/config.ts'
import { watchLifeline } from '../driver/lifeline.ts'
import { meter } from '../driver/meter.ts'
import { listenerOrder } from '../driver/order.ts'
import { skipWaits } from '../driver/skip-waits.ts'
import { installStandIns } from '../driver/stand-ins.ts'

export const name = 'tool-chaos-driver'
export const inject = ['tools']

/** What a run needs inside the host, besides its faults and its model. */
export function apply(ctx: Context, config: DriverConfig): void {
  watchLifeline()
  meter(ctx, config.budget)
  if (config.skipWaitsUpToMs) ownClocks()
  if (config.approvals === 'allow') listen(ctx, 'approval/request', { prepend: true }, async () => 'allowed-once')
  let started = false
  // Not before the turn starts: only then has every other plugin registered its tools and listeners.
  listen(ctx, 'session/event', { prepend: true }, (session, { type }) => {
    if (type !== 'turn/start' || started) return
    started = true
    if (config.takesOrders)
      process.stdin.on('data', (line) => ctx.emit('tool-chaos/interrupt', String(line).trim(), session.id))
    try {
      if (config.standIns) installStandIns(ctx, config.standIns)
      if (config.reportOrder) ctx.emit('tool-chaos/history', { type: 'order', listeners: listenerOrder(ctx) })
      if (config.skipWaitsUpToMs) skipWaits(ctx, config.skipWaitsUpToMs)
    } catch (error) {
      const message = `The run could not be set up: ${(error as Error).message}`
      ctx.emit('tool-chaos/history', { type: 'problem', code: 'evidence-incomplete', message })
    }
  })
}
