import { validate } from '@dsh-chaos/core/internal'
import type {} from '@dsh-chaos/report-schema/cordis'
import { EVENT_PREFIX } from '@dsh-chaos/report-schema/internal'
import type { Context } from 'cordis'
import * as z from 'zod'
import { writeLine } from './write.ts'

export interface ReporterConfig {
  /** Default: `DSH_TOOL_CHAOS_EVENT `. */
  prefix?: string
  /** Default: true. */
  includeDryRun?: boolean
  /**
   * Turns the output into a recording: it takes in the history, every line carries this key and a sequence
   * number, and an end record closes it. Other text on stderr then cannot pass for a line, nor can one go missing.
   */
  key?: string
}

const configSchema = z.strictObject({
  prefix: z.string().regex(/^.+$/, 'write it on one line').default(EVENT_PREFIX),
  includeDryRun: z.boolean().default(true),
  key: z.string().min(1).optional(),
})

export const name = 'tool-chaos-reporter'

export function apply(ctx: Context, config?: ReporterConfig): void {
  const { prefix, includeDryRun, key } = validate(configSchema, config ?? {}, { locate: () => name })
  const started = performance.now()
  let seq = 0
  let ended = false

  function print(event: object): void {
    if (ended) return
    const envelope = key && { key, seq: ++seq, at: Math.round(performance.now() - started) }
    writeLine(prefix + JSON.stringify({ ...envelope, ...event }))
  }

  function end(): void {
    print({ type: 'end' })
    ended = true
    process.off('exit', end)
  }

  if (!key) {
    ctx.on('tool-chaos/decision', (decision) => {
      if (includeDryRun || !decision.dryRun) print(decision)
    })
    return
  }
  ctx.on('tool-chaos/history', print)
  // An uncaught error skips the disposer, and a host that is kept warm never exits.
  ctx.effect(() => {
    process.on('exit', end)
    return end
  })
}
