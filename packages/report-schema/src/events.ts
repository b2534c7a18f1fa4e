import type { Effect, Receipt } from '@dsh-chaos/core/internal'
import * as z from 'zod'
import { decisionSchema } from './decision.ts'

export const EVENT_PREFIX = 'DSH_TOOL_CHAOS_EVENT '

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({
    type: z.literal(type),
    /** 1 for a second session or message. An event with an `id` has that of its attempt. */ session: z
      .number()
      .optional(),
    ...shape,
  })

const text = z.string()
const number = z.number()
const flag = z.boolean()

const effect = z.object({
  kind: z.enum(['read', 'write', 'delete', 'unknown']),
  isClaimed: flag.optional(),
  mayRead: flag.optional(),
  isIdempotent: flag.optional(),
  key: text.optional(),
  mayHaveKey: flag.optional(),
  isPending: flag.optional(),
  operation: text.optional(),
  record: text.optional(),
  removes: text.optional(),
}) satisfies z.ZodType<Effect>
const receipt = z.object({
  id: text.optional(),
  firstId: text.optional(),
  shape: z.array(text),
  refusals: z.array(text),
}) satisfies z.ZodType<Receipt>
const applied = z.enum(['yes', 'no', 'part', 'unknown']).optional()

/** One step of a run, on any back end. `args`, `result` and `answer` are present only when details were asked for. */
const runEventSchema = z.discriminatedUnion('type', [
  /** The back end has shown that it sees every attempt. `tools` are the names that the agent can call. */
  event('armed', {
    tools: z.array(text),
    /** With details, on DSH: the JSON Schema of each one's arguments. */
    parameters: z.record(text, z.unknown()).optional(),
    /** On `direct`: by tool, the hints that its server sets to true. */
    annotations: z.record(text, z.array(text)).optional(),
  }),
  /** The user's next turn is sent; not the first. With `resume`, the same turn goes on after a `crash` fault. */
  event('user-message', { resume: flag.optional() }),
  /** The user pressed Stop, and the agent has been told. */
  event('user-stop', {}),
  /** Of the root agent, whoever started the turn. */
  event('turn-start', {}),
  event('turn-end', {
    /** `completed`, `error`, or the agent's own word for another end. */
    reason: text,
    code: text.optional(),
    /** The live model has no key. This says how to give it one. */
    missingKey: text.optional(),
    /** The live provider's own words for why it failed the last request. */
    providerSaid: text.optional(),
    /** Its server had accepted the message before it was terminated. */
    accepted: flag.optional(),
    answerMatched: flag.optional(),
    gaveUpMatched: flag.optional(),
    /** Where the answer holds the script's last words, on an agent that may put its own around them. */
    relays: z.enum(['last', 'earlier', 'no', 'unasked']).optional(),
    /** The start of the answer's last line. */
    lastLine: text.optional(),
    /** The `lineHashes` of the answer. */
    lines: z.array(text).optional(),
    answer: text.optional(),
  }),
  event('attempt', {
    id: number,
    call: number,
    /** The id that the model gave this call. */
    callId: text.optional(),
    target: text,
    tool: text,
    route: text.optional(),
    /** Of a request to the model: equal for those with the same instructions and tools. */
    asker: text.optional(),
    /** Of a side request to the model. A title is recorded only if a rule is aimed at it. */
    purpose: text.optional(),
    service: text.optional(),
    effect: effect.optional(),
    /** As in `Call`. */
    nth: number.optional(),
    actions: z.array(text).optional(),
    unreal: z.array(text).optional(),
    /** Its arguments hold a list that could be done in part. */
    isBatch: flag.optional(),
    agent: number,
    nested: flag,
    parent: number.optional(),
    fingerprint: text,
    intercepted: flag.optional(),
    /** Per `once` entry: a hash of the chosen arguments, '' if the call has none of them, null for another call. */
    once: z.array(text.nullable()).optional(),
    args: text.optional(),
  }),
  event('body', { id: number, repeat: flag.optional() }),
  /** A rule triggered on attempt `id`. `endsAfterMs`: when the agent's own timeout ends the stall that it makes. */
  event('decision', { id: number.optional(), decision: decisionSchema, endsAfterMs: number.optional() }),
  /** A later end of the same attempt replaces an earlier one, as when its result is blocked. */
  event('attempt-end', {
    id: number,
    ok: flag,
    code: text.optional(),
    /** The call was turned away at the door, so the body that was announced never ran. */
    refused: flag.optional(),
    /** It is not `ok`, but gave a result all the same, as a command does that exits non-zero. */
    hasResult: flag.optional(),
    toolCalls: number.optional(),
    /** Of an HTTP request: what its service really answered. */
    status: number.optional(),
    /** As in `AttemptEnd`. */
    format: z.enum(['json', 'refusable']).optional(),
    retryAfterMs: number.optional(),
    applied,
    receipt: receipt.optional(),
    result: text.optional(),
  }),
  /** The work of a `late-commit` is done. The fields are those of an `attempt-end`. */
  event('landed', {
    id: number,
    refused: flag.optional(),
    status: number.optional(),
    applied,
    receipt: receipt.optional(),
  }),
  /** On `direct`: the start of a call's reply. `written` is its fingerprint as the script has it, with no id filled in. */
  event('reply', {
    id: number,
    written: text,
    text,
    /** Of the whole reply: as it is, and with no word that has a digit. */
    hashes: z.array(text).optional(),
    isPlainError: flag,
    /** It has more words of alarm than with no fault. */
    soundsWorse: flag.optional(),
  }),
  /** The run's stores are read here, while no call runs. */
  event('checkpoint', {
    /** A server was started again before that. */
    restarted: flag.optional(),
    /** What a call of `expect.readBack` said, if one failed. */
    unread: text.optional(),
  }),
  /** This attempt failed, and the result that the agent gave its model shows no sign of it. */
  event('hidden-error', { id: number.optional(), tool: text, blank: flag }),
  /** Whether this attempt worked cannot be told. `wording` is a hash of its result, or '' for a plain "ok". */
  event('unknown-outcome', { id: number.optional(), tool: text, wording: text }),
  /** The body of this tool set a timer that it did not wait for: it bounds its own work. */
  event('own-timeout', { tool: text }),
  /** That tool's code used files, and no socket, process or thread. */
  event('only-files', { tool: text }),
  event('broken-history', {
    problem: text,
    /** The attempt that sends the conversation to the model, if one does. */
    request: number.optional(),
    /** By role, id and name. With none, the session could not be opened. */
    messages: z.array(text).optional(),
    /** With details: what the offending message holds. */
    content: text.optional(),
  }),
  /** The provider refused that conversation, and the agent has sent a correct one in its place. */
  event('history-repaired', {}),
  /** `step` is a path into the script, such as `[2]`. */
  event('script', {
    state: z.enum(['finished', 'said', 'gave-up']),
    why: text.optional(),
    step: text.optional(),
    /** Its last words. */
    text: text.optional(),
  }),
  /** A request is on its way to the real provider. */
  event('model-call', {}),
  event('usage', { inputTokens: number, outputTokens: number }),
  /** Something of ours, or of the scenario's, broke. Never the agent's fault. */
  event('problem', {
    code: z.enum(['evidence-incomplete', 'check-broken', 'unsupported']),
    message: text,
    fix: text.optional(),
  }),
  /** For the reader of the report. It has no bearing on the verdict. */
  event('note', { message: text }),
  /** The agent's clocks were moved on by this much. */
  event('skipped', { ms: number }),
])

/** What the plugins inside DSH report: a run's events, and those that only their launcher reads. */
export const historyEventSchema = z.discriminatedUnion('type', [
  ...runEventSchema.options,
  /** The run must not go on: too many attempts, no budget left, or out of time on a clock that skips waits. */
  event('stop', { why: z.enum(['limit', 'budget', 'timeout']), message: text }),
  /** A `crash` fault is about to kill the host. The plugins of the next one go on from `state`. */
  event('killed', { state: text }),
  /** The host waits: for a second session, to be judged before it is asked again, or before it exits. */
  event('pause', { why: z.enum(['overlap', 'judge', 'exit']) }),
  /** Per event name, the rows that listen, in order. */
  event('order', { listeners: z.record(text, z.array(text)) }),
  /** A trial in a reused process left something open that would have kept a fresh one alive. */
  event('unsettled', {}),
  event('end', {}),
])

export type UntimedEvent = z.infer<typeof runEventSchema>
/** `at` is in ms, on one clock for the whole run. */
export type RunEvent = UntimedEvent & { at: number }
export type HistoryEvent = z.infer<typeof historyEventSchema>
