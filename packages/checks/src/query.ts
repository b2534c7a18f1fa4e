// A check on the lines that a database or a service gives.
import { seconds } from '@dsh-chaos/core/internal'
import type { CheckRun, CheckSpec } from '@dsh-chaos/report-schema/internal'
import type { CommandContext } from '@dsh-chaos/sandbox/internal'
import type { Lines } from '@dsh-chaos/stores/internal'
import { mismatch, outputOf, scan, verdict } from './text.ts'

export async function runQueryCheck(
  subject: string,
  wanted: Pick<CheckSpec, 'contains' | 'lines'>,
  read: (signal: AbortSignal) => Promise<Lines>,
  { signal, timeoutMs }: CommandContext,
): Promise<CheckRun> {
  const late = AbortSignal.timeout(timeoutMs)
  try {
    const { text, missingTable, unsure } = await read(AbortSignal.any([signal, late]))
    const scanned = await scan([text], wanted)
    const detail = mismatch(subject, wanted, scanned)
    if (unsure && !detail !== !mismatch(subject, wanted, await scan([text + unsure], wanted)))
      return {
        status: 'broken',
        detail: `${subject} got a request of which it is unknown whether it took effect`,
        fix: 'use `run`, with a command that asks the service',
      }
    // Such a table has no rows yet. If it is not there after the baseline either, its name is mistyped.
    return missingTable
      ? { ...verdict(detail, text === ''), missingTable }
      : { ...verdict(detail), ...outputOf(text, scanned) }
  } catch (error) {
    signal.throwIfAborted()
    const why = late.aborted ? `did not end within ${seconds(timeoutMs)}` : `fails: ${(error as Error).message}`
    return { status: 'broken', detail: `${subject} ${why}` }
  }
}
