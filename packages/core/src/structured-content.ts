import type { Outcome, ToolAttempt } from './fault.ts'
import { isRecord } from './json.ts'

type Proceed = ToolAttempt['proceed']

interface StructuredResult {
  content: { type: string }[]
  structuredContent: unknown
}

const isStructured = (value: unknown): value is StructuredResult =>
  isRecord(value) && Array.isArray(value.content) && value.structuredContent !== undefined

/**
 * An MCP result may hold its data twice: as text for the model, and as `structuredContent` for a program. So a fault is
 * given the data, and what it changes is written into both.
 */
export async function onStructuredContent(
  proceed: Proceed,
  inject: (proceed: Proceed) => Promise<Outcome>,
): Promise<Outcome> {
  let real: StructuredResult | undefined
  const outcome = await inject(async (options) => {
    const own = await proceed(options)
    real = own.ok && isStructured(own.value) ? own.value : undefined
    return real ? { ok: true, value: real.structuredContent } : own
  })
  if (!real || !outcome.ok) return outcome
  if (outcome.value === real.structuredContent) return { ok: true, value: real }
  const content = [
    { type: 'text', text: JSON.stringify(outcome.value) },
    ...real.content.filter(({ type }) => type !== 'text'),
  ]
  return { ok: true, value: { ...real, content, structuredContent: outcome.value } }
}
