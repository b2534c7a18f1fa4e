import { Socket } from 'node:net'
import { createInterface } from 'node:readline'
import type { Context } from 'cordis'
import { ownClocks } from '../driver/clocks.ts'
import { ROW, type WarmConfig, type WarmTrial } from '../driver/config.ts'
import { rememberState } from '../driver/fresh-state.ts'
import { loaderOf, type Entry } from '../driver/loader.ts'
import { restoreOrder } from '../driver/order.ts'
import { quickenLookups } from '../driver/quick-lookups.ts'
import { heldOpen, settlesTo } from '../driver/resources.ts'
import { isStockRow } from '../driver/stock.ts'
import { newSessionId, openChat, sendTurns } from '../driver/turns.ts'

export const name = 'tool-chaos-warm'

/** Modules that were imported afresh are never freed. */
const MAX_HEAP_BYTES = 1024 ** 3

/** Our own rows but this one, and the user's, which are off since boot. Stock rows keep their state per agent. */
function rowsToMount(entries: Entry[], held: string[]): Entry[] {
  const isKnown = ({ options: { id } }: Entry): boolean => held.includes(id) || Object.values(ROW).includes(id)
  const stray = entries.find((entry) => entry.fiber && !isKnown(entry) && !isStockRow(entry.options))
  if (stray) throw new Error(`the row of ${stray.options.name} has no id by which to mount it afresh`)
  return entries.filter((entry) => isKnown(entry) && entry.options.id !== ROW.warm)
}

/** Takes the headless runner's place: reads trials from stdin, and mounts the rows under test afresh for each. */
async function serve(ctx: Context, { held }: WarmConfig): Promise<void> {
  if (!(process.stdin instanceof Socket)) throw new Error('a sandbox keeps it from reading trials')
  const loader = loaderOf(ctx)
  await loader.await()
  // Just after boot, and whenever a profile's patch changes, DSH applies every row again, in the middle of a trial.
  for (const row of loader.entries()) if (row.subtree) row.update = async () => {}
  const rows = rowsToMount([...loader.entries()], Object.keys(held))
  const reporter = rows.find((row) => row.options.id === ROW.reporter)!
  const fresh = rows.filter((row) => row !== reporter)

  async function unmount(mounted: Entry[]): Promise<void> {
    for (const row of mounted.toReversed()) {
      await row.update({ disabled: true })
      await loader.await()
    }
  }

  const trials = createInterface({ input: process.stdin })[Symbol.asyncIterator]()
  process.stdin.ref()
  await unmount(fresh)
  ownClocks()
  quickenLookups()
  // Its end record tells the parent that we are ready for the next trial.
  await unmount([reporter])
  const workspace = process.cwd()
  let restoreState: (() => boolean) | undefined

  for await (const line of trials) {
    const { turns, configs, order, guest, askAgain } = JSON.parse(line) as WarmTrial
    const mount = ({ options: { id } }: Entry): Parameters<Entry['update']>[0] => ({
      disabled: held[id] ? true : null,
      ...(configs[id] !== undefined && { config: configs[id] }),
    })
    // The workspace of a shared host is another folder each time, at the same path.
    process.chdir(workspace)
    const before = heldOpen()
    await reporter.update(mount(reporter))
    await loader.await()
    restoreState ??= rememberState(ctx)
    Object.assign(process.env, guest?.env)
    const guests: Entry[] = []
    for (const row of guest?.rows ?? []) guests.push(loader.resolve(await reporter.parent.create(row)))
    for (const row of fresh) await row.update(mount(row))
    await loader.await()
    restoreOrder(ctx, order)
    const chat = await openChat(ctx, newSessionId())
    await sendTurns(ctx, chat, turns, { askAgain })
    await chat.close()
    await unmount([...guests, ...fresh])
    for (const { options } of guests) await reporter.parent.remove(options.id, true)
    const isClean = (await settlesTo(before)) && restoreState() && process.memoryUsage().heapUsed < MAX_HEAP_BYTES
    if (!isClean) ctx.emit('tool-chaos/history', { type: 'unsettled' })
    await unmount([reporter])
  }
}

export function apply(ctx: Context, config: WarmConfig): void {
  serve(ctx, config).catch((error: unknown) => {
    process.stderr.write(`dsh: ${error instanceof Error ? error.message : String(error)}\n`)
    process.exit(1)
  })
}
