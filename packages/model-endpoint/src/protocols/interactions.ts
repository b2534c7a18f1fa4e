import type { Interactions } from '@google/genai'
import * as z from 'zod'
import { gemini, googleError } from './gemini.ts'
import { appendAssistant, frame, halves, inputOf, lenientText, textContent } from './protocol.ts'
import type { Block, Message, ModelRequest, Protocol, Reply, ToolChoice } from './protocol.ts'

type Event = Interactions.InteractionSSEEvent

const stepSchema = z.object({
  type: z.string().default('user_input'),
  text: lenientText,
  content: textContent,
  id: lenientText,
  name: lenientText,
  arguments: z.unknown().optional(),
  call_id: lenientText,
  result: z.unknown().optional(),
  is_error: z.boolean().nullish(),
})

const allowed = z.object({ mode: z.string().optional(), tools: z.array(z.string()).optional() })
const choiceSchema = z
  .union([
    z.string().transform((mode) => ({ mode, tools: undefined })),
    z.object({ allowed_tools: allowed }).transform((own) => own.allowed_tools),
  ])
  .transform(({ mode, tools }): ToolChoice => ({ among: mode === 'none' ? [] : tools, required: mode === 'any' }))

const requestSchema = z.object({
  model: z.string(),
  stream: z.boolean().nullish(),
  system_instruction: z.string().nullish(),
  previous_interaction_id: z.string().nullish(),
  tools: z
    .array(
      z.object({
        type: z.string(),
        name: lenientText,
        description: z.string().nullish(),
        parameters: z.unknown().optional(),
      }),
    )
    .nullish(),
  generation_config: z.object({ tool_choice: choiceSchema.nullish() }).nullish(),
  response_format: z.unknown().optional(),
  input: z.preprocess(
    (input) => (typeof input === 'string' ? [{ content: input }] : [input].flat()),
    z.array(stepSchema),
  ),
})

function append(all: Message[], { type, text, content, id, name, result, ...step }: z.output<typeof stepSchema>): void {
  if (type === 'function_call')
    appendAssistant(all, '', [{ id, name, arguments: JSON.stringify(step.arguments ?? {}) }])
  else if (type === 'function_result') {
    const said = textContent.safeParse(result).data ?? JSON.stringify(result)
    all.push({ role: 'tool', callId: step.call_id, text: said, isError: !!step.is_error })
  } else if (type === 'model_output') appendAssistant(all, content, [])
  else if (type === 'user_input' || type === 'text') all.push({ role: 'user', text: text || content })
}

/** It is a schema, or formats of which one may hold a schema. */
function schemaIn(format: unknown): unknown {
  const all = [format ?? []].flat() as { type?: string; schema?: unknown; mime_type?: string }[]
  const json = all.find(
    ({ type, mime_type }) => type === 'object' || type === 'array' || mime_type === 'application/json',
  )
  return json?.type === 'text' ? (json.schema ?? {}) : json
}

function stepOf(block: Block): Interactions.Step[] {
  if (block.type === 'text') return [{ type: 'model_output', content: [{ type: 'text', text: block.text }] }]
  if (block.type !== 'tool-call') return []
  return [{ type: 'function_call', id: block.id, name: block.name, arguments: inputOf(block.arguments) }]
}

function* eventsOf(block: Block, index: number): Generator<Event> {
  if (block.type === 'text') {
    yield { event_type: 'step.start', index, step: { type: 'model_output' } }
    for (const text of halves(block.text)) yield { event_type: 'step.delta', index, delta: { type: 'text', text } }
  } else if (block.type === 'tool-call') {
    yield {
      event_type: 'step.start',
      index,
      step: { type: 'function_call', id: block.id, name: block.name, arguments: {} },
    }
    for (const part of halves(block.arguments))
      yield { event_type: 'step.delta', index, delta: { type: 'arguments_delta', arguments: part } }
  }
  yield { event_type: 'step.stop', index }
}

const write = (event: Event): string => `event: ${event.event_type}\n${frame(event)}`

/** Gemini's Interactions. */
export function interactions(): Protocol {
  const histories = new Map<string, Message[]>()

  function stored({ id, model, blocks, outOfTokens, usage }: Reply, request: ModelRequest): Interactions.Interaction {
    const steps = blocks.flatMap(stepOf)
    const messages = [...request.messages]
    for (const step of z.array(stepSchema).parse(steps)) append(messages, step)
    histories.set(id, messages)
    const calls = steps.some(({ type }) => type === 'function_call')
    const { inputTokens, outputTokens } = usage
    return {
      id,
      model,
      status: outOfTokens ? 'incomplete' : calls ? 'requires_action' : 'completed',
      steps,
      usage: {
        total_input_tokens: inputTokens,
        total_output_tokens: outputTokens,
        total_tokens: inputTokens + outputTokens,
      },
    }
  }

  return {
    name: "Gemini's Interactions",
    maker: 'google',
    path: /\/interactions$/,
    routes: [],
    refusals: gemini.refusals,
    newCallId: () => gemini.newCallId(),

    readRequest(body) {
      const {
        model,
        stream,
        system_instruction: system,
        previous_interaction_id: previous,
        ...rest
      } = requestSchema.parse(body)
      if (previous && !histories.has(previous)) throw new Error(`it refers to "${previous}", which this run never sent`)
      const messages: Message[] = previous
        ? [...histories.get(previous)!]
        : system
          ? [{ role: 'system', text: system }]
          : []
      for (const step of rest.input) append(messages, step)
      return {
        model,
        stream: stream ?? false,
        tools: (rest.tools ?? []).flatMap(({ type, name, description, parameters: schema }) =>
          type === 'function' ? { name, description, schema } : [],
        ),
        choice: rest.generation_config?.tool_choice ?? {},
        format: schemaIn(rest.response_format),
        messages,
      }
    },

    writeBody: stored,

    writeStream(reply, request) {
      const { id, model, status, usage } = stored(reply, request)
      const blocks = reply.blocks.filter((block) => stepOf(block).length > 0)
      return {
        opening: [write({ event_type: 'interaction.created', interaction: { id, model, status: 'in_progress' } })],
        content: blocks.flatMap((block, at) => [...eventsOf(block, at)].map(write)),
        closing: [write({ event_type: 'interaction.completed', interaction: { id, model, status, usage } })],
      }
    },

    writeError: googleError,
    writeErrorEvent: ({ message }) => write({ event_type: 'error', error: { code: 'internal', message } }),
  }
}
