import { createInterface } from 'node:readline'
import type { Context } from 'cordis'
import { service, type Row } from 'dsh-tool-chaos/internal'
import { ROW, type WarmTrial } from '../driver/config.ts'
import { restoreOrder } from '../driver/order.ts'
import { heldOpen, settlesTo } from '../driver/resources.ts'
import { playTurn } from '../driver/turn.ts'

export const name = 'tool-chaos-warm'

/** Stock rows keep their state per agent. An MCP client does not: its server lives as long as the row. */
const keepsState = ({ options }: Row): boolean => !/^(@deepseek-ai\/(?!dsh-mcp-client)|cordis:)/.test(options.name)

/** Takes the headless runner's place: reads trials from stdin, and mounts the rows under test afresh for each. */
async function serve(ctx: Context, inserted: string[]): Promise<void> {
  const loader = service(ctx, 'loader')!
  await loader.await()
  // Just after boot, and whenever a profile's patch changes, DSH applies every row again, in the middle of a trial.
  for (const row of loader.entries()) if (row.subtree) row.update = async () => {}
  const rows = [...loader.entries()].filter((row) => row.fiber && row.options.id !== ROW.warm)
  const reporter = rows.find((row) => row.options.id === ROW.reporter)!
  const fresh = rows.filter((row) => row !== reporter && (keepsState(row) || inserted.includes(row.options.id)))
  const unmount = async (): Promise<void> => {
    for (const row of fresh.toReversed()) await row.update({ disabled: true })
  }
  const trials = createInterface({ input: process.stdin })[Symbol.asyncIterator]()
  process.stdin.ref()
  await unmount()
  // Its end record tells the parent that we are ready for the next trial.
  await reporter.update({ disabled: true })

  for await (const line of trials) {
    const { task, configs, order } = JSON.parse(line) as WarmTrial
    const before = heldOpen()
    for (const row of [reporter, ...fresh]) {
      const config = configs[row.options.id]
      await row.update({ disabled: null, ...(config !== undefined && { config }) })
    }
    await loader.await()
    restoreOrder(ctx, order)
    await playTurn(ctx, task)
    await unmount()
    if (!(await settlesTo(before))) ctx.emit('tool-chaos/history', { type: 'unsettled' })
    await reporter.update({ disabled: true })
  }
}

export function apply(ctx: Context, config: { inserted: string[] }): void {
  serve(ctx, config.inserted).catch((error: unknown) => {
    process.stderr.write(`dsh: ${error instanceof Error ? error.message : String(error)}\n`)
    process.exit(1)
  })
}
