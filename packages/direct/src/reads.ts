// The calls by which a scenario reads its server's data: `expect.state` and `expect.readBack`.
import { looksLikeError } from '@dsh-chaos/judge/internal'
import { cut, didYouMean, fill, mapStrings } from '@dsh-chaos/core/internal'
import { resultCodec } from '@dsh-chaos/mcp-proxy/internal'
import type { Expect } from '@dsh-chaos/report-schema/internal'
import { StateError, type StateReading } from '@dsh-chaos/stores/internal'
import type { Toolbox, ToolboxOptions } from './toolbox.ts'

export const MAX_REPLY = 1000

type Read = Extract<Expect['state'], object>

/** Gives why, if the call cannot be made at all. */
export async function makeRead(
  { call, args = {} }: Read,
  toolbox: Toolbox,
  { workspace, dir, timeoutMs }: ToolboxOptions,
): Promise<StateReading | string> {
  const places: Record<string, string> = { cwd: workspace, dir }
  const link = toolbox.link(
    call,
    mapStrings(args, (text) => fill(text, (name) => places[name])),
  )
  if (!link) return `there is no tool "${call}".${didYouMean(call, toolbox.tools().keys())}`
  const reply = await link.send(AbortSignal.timeout(timeoutMs), {})
  if (!reply) return `${call} gave no reply`
  const codec = resultCodec(call, undefined)
  const outcome = codec.toOutcome(reply)
  return { text: codec.textOf(outcome), failed: !outcome.ok }
}

/** Throws a `StateError`. */
export async function readStateByCall(read: Read, toolbox: Toolbox, options: ToolboxOptions): Promise<StateReading> {
  const reading = await makeRead(read, toolbox, options)
  if (typeof reading === 'string') throw new StateError(reading)
  return reading
}

/** What the first of these calls to fail says. */
export async function readBack(reads: Read[], toolbox: Toolbox, options: ToolboxOptions): Promise<string | undefined> {
  for (const read of reads) {
    const reading = await makeRead(read, toolbox, options)
    const { text, failed } = typeof reading === 'string' ? { text: reading, failed: true } : reading
    if (failed || looksLikeError(text)) return `${read.call} said: ${cut(text, MAX_REPLY)}`
  }
  return undefined
}
