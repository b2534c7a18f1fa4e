import { Validator } from '@cfworker/json-schema'
import { isRecord, stringify, type Outcome } from '@dsh-chaos/core/internal'
import { isShell, payloadOf, type Payload } from './payloads.ts'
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

export function errorResult(message: string, code: string | null): ToolResult {
  return {
    isError: true,
    content: [{ type: 'text', text: `Error: ${message}` }],
    error: { message, ...(code !== null && { info: { name: errorName(code), code } }) },
  }
}

/** The value of a shell command that printed nothing and ended as `ending` says. */
export function commandValue(ending: object, timeoutMs = 60_000, stderr = ''): unknown {
  return {
    kind: 'foreground',
    exitCode: null,
    signal: null,
    timedOut: false,
    aborted: false,
    timeoutMs,
    stdout: { text: '', truncated: false },
    stderr: { text: stderr, truncated: false },
    ...ending,
  }
}

/** A command that fails is not an error result; only its text tells the model. Returns how it failed, if it did. */
export function commandFailure(tool: string, text: string): string | undefined {
  if (!isShell(tool)) return undefined
  if (/^\[timed out after \d+ms\](\n\[.*\])?$(?![^])/m.test(text)) return 'timed out'
  return /^\[(exit code: -?\d+|killed by signal: \w+)\]$(?![^])/m.exec(text)?.[1]?.replace(':', '')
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
    if (outcome.exitCode === undefined) return undefined
    const timeoutMs = isRecord(exec.arguments) ? (exec.arguments.timeoutMs as number | undefined) : undefined
    return commandValue({ exitCode: outcome.exitCode }, timeoutMs, `${outcome.message}\n`)
  }

  return {
    toOutcome(result) {
      real = result
      if (result.isError) return { ok: false, code: null, message: '', original: result }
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
      const { valid, errors } = new Validator(structuredClone(tool.output.schema)).validate(value)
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
