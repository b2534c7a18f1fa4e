// Gives an answer in the shape that its request asks for: as text, as JSON, or through an output tool.
import { parseArguments } from '@dsh-chaos/backend/internal'
import type { Block, Exchange, ModelRequest, OfferedTool } from '@dsh-chaos/model-endpoint/internal'
import { fit, hasKeysOf, wrapped, type Meaning } from './fit.ts'

/** The names that libraries give the tool that takes the answer. */
export const OUTPUT_TOOL = /^(final_(result|answer|output)|structured_?output$|set_model_response$|json$)/i
/** Others name it after the answer's class, or say what it is for. */
const LIKE_OUTPUT_TOOL = /^[A-Z][a-z]+([A-Z][a-z]+)*$|^extract|final|finish|result|output|answer|respon|submit|done/

export interface Answer {
  text: string
  value?: object
  meaning: Meaning
}

export const allows = ({ choice: { among } }: ModelRequest, name: string): boolean => !among || among.includes(name)

/** As a router's request does, to get its answer in a fixed shape. */
export const demandsOneTool = ({ choice, tools }: ModelRequest): boolean => !!choice.required && tools.length === 1

/** Any other tool may do real work, so it is taken for the output tool only if the request demands a call. */
function outputTool(
  { choice, format }: ModelRequest,
  tools: OfferedTool[],
  { value, meaning }: Answer,
): OfferedTool | undefined {
  const named = tools.filter(({ name }) => OUTPUT_TOOL.test(name))
  if (!choice.required && (format || (!value && meaning !== 'giving up'))) return undefined
  const alike = tools.filter(({ name }) => LIKE_OUTPUT_TOOL.test(name))
  const isFree = meaning === 'aside' || choice.among?.length === 1
  const likely = choice.required ? [...named, ...alike, ...(isFree ? tools : [])] : named
  const fits = ({ schema }: OfferedTool): boolean => !!value && hasKeysOf(value, schema)
  return likely.find(fits) ?? (choice.required ? tools.find(fits) : undefined) ?? likely[0]
}

function json({ text, value, meaning }: Answer, schema: unknown): string {
  const given = value ?? (text.trim() && parseArguments(text))
  return JSON.stringify(typeof given === 'object' && given ? wrapped(given, schema) : fit(schema, text, meaning))
}

/** `candidates` are the tools that could take it. Undefined if the request demands a call, and none of them fits. */
export function answerBlock(
  { request, protocol }: Exchange,
  answer: Answer,
  candidates: OfferedTool[],
): Block | undefined {
  const tool = outputTool(
    request,
    candidates.filter(({ name }) => allows(request, name)),
    answer,
  )
  if (tool) {
    const { name, namespace, schema } = tool
    return { type: 'tool-call', id: protocol.newCallId(), name, namespace, arguments: json(answer, schema) }
  }
  if (request.choice.required && request.tools.length > 0) return undefined
  return { type: 'text', text: request.format ? json(answer, request.format) : answer.text }
}
