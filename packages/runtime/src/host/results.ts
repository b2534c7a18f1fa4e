import { Validator } from '@cfworker/json-schema'
import { isShell, stringify, type Outcome } from '@dsh-chaos/core/internal'
import type { Context } from 'cordis'
import { payloadOf, type Payload } from './payloads.ts'
import { hostPackage } from './services.ts'
import { exitedValue } from './shell.ts'
import type { Exec, Tool, ToolResult } from './types.ts'

/** The host's own name for each of its codes, so that an injected error cannot be told from a real one. */
const ERROR_NAMES: Record<string, string> = {
  TOOL_TIMEOUT: 'ToolTimeoutError',
  ABORTED: 'AbortError',
  ABORTED_BEFORE_DISPATCH: 'AbortError',
  UNKNOWN_TOOL: 'ToolNotFoundError',
  INVALID_ARGS: 'ToolArgsError',
  INVALID_TOOL_OUTPUT: 'ToolOutputError',
  CODE_RUN_FAILED: 'CodeRunFailedError',
}

function errorName(code: string): string {
  return (
    ERROR_NAMES[code] ??
    (code.startsWith('CHAOS_') ? 'ChaosError' : code.startsWith('FS_') ? 'FsError' : 'HarnessError')
  )
}

/** What the host attaches to an error that has this code. */
export const errorInfo = (code: string): { name: string; code: string } => ({ name: errorName(code), code })

export function errorResult(message: string, code: string | null): ToolResult {
  return {
    isError: true,
    content: [{ type: 'text', text: `Error: ${message}` }],
    error: { message, ...(code !== null && { info: errorInfo(code) }) },
  }
}

type ErrorClass = new (message: string, code: string) => Error

/** An error to throw in the pipeline. Only one of the host's own class keeps its code: undefined if we cannot have that. */
export async function codedError(ctx: Context, message: string, code: string): Promise<Error | undefined> {
  const { HarnessError } = await hostPackage<{ HarnessError: ErrorClass }>(ctx, 'dsh-llm')
  return HarnessError && Object.assign(new HarnessError(message, code), errorInfo(code))
}

export interface ResultCodec {
  toOutcome(result: ToolResult): Outcome
  toResult(outcome: Outcome): ToolResult
  refuses(outcome: Outcome): string | undefined
}

/** Translates between the host's results and core's outcomes, for one attempt. */
export function resultCodec(exec: Exec, tool: Tool | undefined): ResultCodec {
  let real: ToolResult | undefined
  let payload: Payload | undefined

  /** The value that an outcome stands for, or undefined for an error result. */
  function valueOf(outcome: Outcome): unknown {
    if (outcome.ok) return payload ? payload.holding(outcome.value) : outcome.value
    return outcome.exitCode === undefined ? undefined : exitedValue(exec, tool, outcome.exitCode, outcome.message)
  }

  return {
    toOutcome(result) {
      real = result
      if (result.isError) return { ok: false, code: result.error?.info?.code ?? null, message: '', original: result }
      payload = payloadOf(exec.name, result.value)
      return { ok: true, value: payload.data, original: result }
    },
    toResult(outcome) {
      if (outcome.original) return outcome.original as ToolResult
      const value = valueOf(outcome)
      if (!outcome.ok && value === undefined) return errorResult(outcome.message, outcome.code)
      // Plugins read `content`, programs read `value`, and the host renders the model's text from `value` again.
      return { ...real, isError: false, value, content: tool?.output.render(exec.arguments, value) ?? [] }
    },
    refuses(outcome) {
      if (!outcome.ok && outcome.exitCode === undefined) return undefined
      if (!outcome.ok && !isShell(exec.name)) return `exitCode is for bash, and ${exec.name} has none`
      if (!tool) return `${exec.name} is not a registered tool`
      const value = valueOf(outcome)
      const { valid, errors } = new Validator(structuredClone(tool.output.schema) as object).validate(value)
      const { instanceLocation, keyword } = errors.at(-1) ?? {}
      if (!valid) return `the output schema of ${exec.name} forbids that result (${keyword} at ${instanceLocation})`
      try {
        const same = stringify(tool.output.render(exec.arguments, value)) === stringify(real?.content)
        return same ? `the model would see no change in the result of ${exec.name}` : undefined
      } catch {
        return `${exec.name} cannot render that result`
      }
    },
  }
}
