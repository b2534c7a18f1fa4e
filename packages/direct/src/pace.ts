// When to interrupt a call, and how long to wait for its work afterwards. Runs with no fault show how each call goes.
import { setImmediate as yieldToEventLoop, setTimeout as sleep } from 'node:timers/promises'
import { looksLikeData } from '@dsh-chaos/judge/internal'
import type { Change } from '@dsh-chaos/report-schema/internal'
import { watchWrites } from '@dsh-chaos/mcp-proxy/internal'

const POLL_MS = 25
const MIN_SETTLE_MS = 100
const MIN_PATIENCE_MS = 3000

/** How a call went with no fault. */
export interface Usual {
  ms: number
  /** How many changes to files it made. */
  writes: number
  after: Change[]
  reply: string
  failed: boolean
}

const hashes = (state: Change[]): string =>
  JSON.stringify(state.flatMap(({ path, is }) => (is?.unit === 'connection' ? [] : [path, is?.hash])))

/** Equal for states that differ only in ids and times, and in what is no data. */
function outline(state: Change[]): string {
  const files = state.filter((change) => change.is?.hash !== 'folder' && looksLikeData(change))
  const lines = files.flatMap(({ path, is, edits = {} }) => {
    if (is?.unit === 'blob') return is.hash
    const records = Object.values(edits).flatMap(({ added, removed }) => [
      ...added,
      ...removed.map((one) => `- ${one}`),
    ])
    return [path, ...records].map((line) => line.replace(/[\w.-]{6,}/g, (word) => (/\d/.test(word) ? '*' : word)))
  })
  return lines.sort().join('\n')
}

/** Counts the changes to files, until the result is called. */
export function countWrites(workspace: string): () => Promise<number> {
  let writes = 0
  const stop = watchWrites(workspace, () => writes++)
  return async () => {
    // The last changes are told in the loop's next turn.
    await yieldToEventLoop()
    await yieldToEventLoop()
    stop()
    return writes
  }
}

/** Settles at one of the call's writes, or with none, part of the way through its time. `random` chooses, and favours early ones. */
export function seededMidway(
  { ms, writes }: Usual,
  workspace: string,
  random: number,
  ended: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    if (writes === 0) return void setTimeout(resolve, ms * random).unref()
    let skipped = Math.floor(random ** 2 * writes)
    ended.addEventListener(
      'abort',
      watchWrites(workspace, () => skipped-- === 0 && resolve()),
    )
  })
}

/**
 * A server may work on after a call was cancelled or cut off, and says nothing when it is done. So a state that is
 * neither that before the call nor that after it is believed only once it has lasted.
 */
export async function settledState(
  read: () => Promise<Change[]>,
  before: Change[],
  usual: Usual | undefined,
): Promise<Change[]> {
  const began = performance.now()
  const ms = usual?.ms ?? 0
  const isUnchanged = (state: Change[]): boolean => hashes(state) === hashes(before)
  const wanted = usual && outline(usual.after)
  const showsChange = wanted !== undefined && wanted !== outline(before)
  let last = ''
  for (;;) {
    const state = await read()
    const patience = isUnchanged(state) ? 2 * ms + MIN_SETTLE_MS : 5 * ms + MIN_PATIENCE_MS
    const isDone = usual && hashes(state) === hashes(usual.after)
    const isAlike = showsChange && hashes(state) === last && outline(state) === wanted
    last = hashes(state)
    if (isDone || isAlike || performance.now() - began > patience) return state
    await sleep(POLL_MS)
  }
}
