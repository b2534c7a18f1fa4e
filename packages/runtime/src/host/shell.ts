// The values of the shell tool. Releases differ in their fields and in what a timeout does, so the tool's schema is asked.
import { resolve } from 'node:path'
import { isShell, isRecord } from '@dsh-chaos/core/internal'
import type { Exec, Schema, Tool } from './types.ts'

const DEFAULT_TIMEOUT_MS = 60_000

const argumentsOf = (exec: Exec): Record<string, unknown> => (isRecord(exec.arguments) ? exec.arguments : {})

/** The schema of one kind of value that the tool can give. */
export function variantOf(tool: Tool | undefined, kind: string): Schema | undefined {
  return tool?.output.schema.oneOf?.find(({ properties }) => properties?.kind?.const === kind)
}

/** The fields that every value of this kind starts with. */
function opening(exec: Exec, tool: Tool | undefined, kind: string): object {
  const { workdir } = argumentsOf(exec)
  const cwd = resolve(exec.agent?.session.header.cwd ?? '', typeof workdir === 'string' ? workdir : '')
  return { kind, ...(variantOf(tool, kind)?.properties?.cwd && { cwd }) }
}

function foreground(exec: Exec, tool: Tool | undefined, ending: object, stderr = ''): object {
  return {
    ...opening(exec, tool, 'foreground'),
    exitCode: null,
    signal: null,
    timedOut: false,
    aborted: false,
    timeoutMs: argumentsOf(exec).timeoutMs ?? DEFAULT_TIMEOUT_MS,
    stdout: { text: '', truncated: false },
    stderr: { text: stderr, truncated: false },
    ...ending,
  }
}

/** Of a command that printed `message` on stderr and exited. */
export const exitedValue = (exec: Exec, tool: Tool | undefined, exitCode: number, message: string): object =>
  foreground(exec, tool, { exitCode }, `${message}\n`)

/** Of a command that printed nothing and was killed at its timeout. */
export const killedValue = (exec: Exec, tool: Tool | undefined, timeoutMs: number): object =>
  foreground(exec, tool, { signal: 'SIGTERM', timedOut: true, timeoutMs })

/** Of a command that printed nothing and became a background job at its timeout. */
export const promotedValue = (exec: Exec, tool: Tool | undefined, timeoutMs: number, jobId: string): object => ({
  ...opening(exec, tool, 'promoted'),
  jobId,
  timeoutMs,
  output: '',
})

const KILLED = /^\[timed out after \d+ms\](\n\[.*\])*$(?![^])/m
const PROMOTED = /^\[still running after \d+ms; moved to background job \S+\]\n.*$(?![^])/m
const EXITED = /^\[(exit code: -?\d+|killed by signal: \w+)\]$(?![^])/m

/** A command that fails is not an error result; only its text tells the model. Returns how it failed, if it did. */
export function commandFailure(tool: string, text: string): string | undefined {
  if (!isShell(tool)) return undefined
  if (KILLED.test(text) || PROMOTED.test(text)) return 'timed out'
  return EXITED.exec(text)?.[1]?.replace(':', '')
}
