import * as z from 'zod'

export const EVENT_PREFIX = 'DSH_TOOL_CHAOS_EVENT '

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape })

const [text, number, flag] = [z.string(), z.number(), z.boolean()]

/** One step of a run's history. `args`, `result` and `answer` are present only when details were asked for. */
export const historyEventSchema = z.discriminatedUnion('type', [
  /** The hook around every attempt has proved itself. `tools` are the names that the agent can call. */
  event('armed', { tools: z.array(text) }),
  /** Of the root agent. */
  event('turn-start', {}),
  event('turn-end', { reason: text, code: text.optional(), answerMatched: flag.optional(), answer: text.optional() }),
  event('attempt', {
    id: number,
    call: number,
    target: text,
    tool: text,
    agent: number,
    nested: flag,
    parent: number.optional(),
    fingerprint: text,
    intercepted: flag.optional(),
    /** Per `once` entry: a hash of the chosen arguments, '' if the call has none of them, null for another tool. */
    once: z.array(text.nullable()).optional(),
    args: text.optional(),
  }),
  event('body', { id: number, repeat: flag.optional() }),
  /** `endsAfterMs`: when the host's own timeout ends a stall of this attempt. */
  event('fault', { id: number, ruleId: text, action: text, endsAfterMs: number.optional() }),
  /** A later end of the same attempt replaces an earlier one, as when its result is blocked. */
  event('attempt-end', {
    id: number,
    ok: flag,
    code: text.optional(),
    /** The host turned the call away at the door, so the body that was announced never ran. */
    refused: flag.optional(),
    toolCalls: number.optional(),
    result: text.optional(),
  }),
  event('broken-history', { problem: text }),
  /** `step` is a path into the script, such as `[2]`. */
  event('script', { state: z.enum(['finished', 'said', 'gave-up']), why: text.optional(), step: text.optional() }),
  /** A request is on its way to the real provider. */
  event('model-call', {}),
  event('usage', { inputTokens: number, outputTokens: number }),
  /** The run must not go on: too many attempts, no budget left, or out of time on a clock that skips waits. */
  event('stop', { why: z.enum(['limit', 'budget', 'timeout']), message: text }),
  /** Something of ours, or of the scenario's, broke. Never the agent's fault. */
  event('problem', { code: z.enum(['evidence-incomplete', 'check-broken']), message: text }),
  /** Per event name, the rows that listen, in order. */
  event('order', { listeners: z.record(text, z.array(text)) }),
  event('skipped', { ms: number }),
  /** A warm trial left something open that would have kept a cold host alive. */
  event('unsettled', {}),
  event('end', {}),
])

export type HistoryEvent = z.infer<typeof historyEventSchema>
