import { Validator } from '@cfworker/json-schema'
import { INPUT_REQUIRED, isRecord, mcpData, mcpText, withMcpData, type Outcome } from '@dsh-chaos/core/internal'
import { errorFor, resultFor, type ListedTool, type Message } from './messages.ts'

type McpResult = Record<string, unknown>

/** How the official SDKs start the text of a call that they turn away before its handler. */
export const INVALID_ARGUMENTS = 'Input validation error'

export const NO_REPLY: Outcome = {
  ok: false,
  code: 'CONNECTION_CLOSED',
  message: 'the connection closed with no reply',
}
export const EXPIRED: Outcome = { ok: false, code: 'SESSION_EXPIRED', message: 'Session not found' }

/** Translates between the replies of a server and core's outcomes, for one attempt. */
export interface ResultCodec {
  /** The outcome's `original` is the reply. */
  toOutcome(reply: Message): Outcome
  toReply(request: Message, outcome: Outcome): Message
  textOf(outcome: Outcome): string
  refuses(outcome: Outcome): string | undefined
}

export function resultCodec(name: string, listed: ListedTool | undefined): ResultCodec {
  let real: McpResult = {}
  return {
    toOutcome(original) {
      const { result, error } = original
      if (!isRecord(result)) return { ok: false, code: String(error?.code), message: String(error?.message), original }
      if (result.resultType === 'input_required')
        return { ok: false, code: INPUT_REQUIRED, message: 'the server asked for more input', original }
      if (result.isError === true) {
        const message = mcpText(result)
        const turnedAway = message.replace(/^MCP error -32602: /, '').startsWith(INVALID_ARGUMENTS)
        return { ok: false, code: turnedAway ? 'INVALID_ARGS' : null, message, original }
      }
      real = result
      return { ok: true, value: mcpData(result), original }
    },
    toReply(request, outcome) {
      const original = outcome.original as Message | undefined
      if (original) return original.id === request.id ? original : { ...original, id: request.id }
      if (outcome.ok) return resultFor(request, withMcpData(real, outcome.value))
      if (/^-\d{1,5}$/.test(outcome.code ?? '')) return errorFor(request.id, Number(outcome.code), outcome.message)
      return resultFor(request, { content: [{ type: 'text', text: `Error: ${outcome.message}` }], isError: true })
    },
    textOf(outcome) {
      if (!outcome.ok) return outcome.message
      return mcpText((outcome.original as Message | undefined)?.result ?? withMcpData(real, outcome.value))
    },
    refuses(outcome) {
      if (!outcome.ok) return outcome.exitCode === undefined ? undefined : `exitCode is for bash, and ${name} has none`
      const { structuredContent } = withMcpData(real, outcome.value)
      if (isRecord(real.structuredContent) && structuredContent !== undefined && !isRecord(structuredContent))
        return `the structured result of ${name} must be an object`
      if (!listed?.outputSchema) return undefined
      const { valid, errors } = new Validator(structuredClone(listed.outputSchema)).validate(structuredContent ?? null)
      const { instanceLocation, keyword } = errors.at(-1) ?? {}
      return valid ? undefined : `the output schema of ${name} forbids that result (${keyword} at ${instanceLocation})`
    },
  }
}
