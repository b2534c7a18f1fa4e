import { setImmediate } from 'node:timers/promises'
import { Validator } from '@cfworker/json-schema'
import { inOneLine, isRecord, list } from '@dsh-chaos/core/internal'
import type { StandIn, UntimedEvent } from '@dsh-chaos/report-schema/internal'
import { onFullDisk, shell, type CaptureOptions } from '@dsh-chaos/sandbox/internal'

export const STAND_IN_TIMEOUT_MS = 30_000
const MAX_RESULT_MIB = 64
/** Linux refuses to start a program with a longer variable, or with too much in all of them. */
const MAX_VARIABLE_BYTES = 128 * 1024 - 256
const MAX_ENVIRONMENT_BYTES = 768 * 1024

/** `invalid`: its arguments do not fit its `parameters`, so its command did not run. */
export type StandInResult = { ok: true; text: string } | { ok: false; text: string; invalid?: true }

export interface StandInOptions extends Pick<CaptureOptions, 'cwd' | 'env' | 'signal' | 'sandbox'> {
  /** Its writes to files fail. */
  fullDisk?: boolean
  emit(event: UntimedEvent): void
}

/** Why a real tool with these parameters would refuse the arguments, if it would. */
function invalidArguments(parameters: object | undefined, args: unknown): string | undefined {
  if (!isRecord(args)) return 'invalid arguments: they must be a JSON object'
  const [first, ...rest] = new Validator(structuredClone(parameters ?? {})).validate(args).errors
  return first && `invalid arguments: ${[first, ...rest].map(({ error }) => error).join(' ')}`
}

function variablesOf(args: Record<string, unknown>): [name: string, value: string][] {
  const named = Object.entries(args).map(([key, value]): [string, string] => [
    `CHAOS_ARG_${key.toUpperCase().replace(/\W/g, '_')}`,
    typeof value === 'string' ? value : JSON.stringify(value),
  ])
  return [...named, ['CHAOS_ARGS', JSON.stringify(args)]]
}

/** Parts the variables into those that the environment can hold, and the names of the rest. */
function fitted(args: Record<string, unknown>): { env: NodeJS.ProcessEnv; unfit: string[] } {
  const env: NodeJS.ProcessEnv = {}
  const unfit: string[] = []
  let total = 0
  for (const [name, value] of variablesOf(args)) {
    const bytes = Buffer.byteLength(value)
    const fits = bytes < MAX_VARIABLE_BYTES && total + bytes < MAX_ENVIRONMENT_BYTES && !value.includes('\0')
    if (fits) total += bytes
    else unfit.push(name)
    env[name] = fits ? value : undefined
  }
  return { env, unfit }
}

/** Runs a stand-in's command. What cannot be handed over whole is reported, and never cut in silence. */
export async function runStandIn(
  { name, command, parameters }: StandIn,
  args: unknown,
  { emit, fullDisk, ...place }: StandInOptions,
): Promise<StandInResult> {
  const invalid = invalidArguments(parameters, args)
  if (invalid) return { ok: false, text: invalid, invalid: true }
  function broken(message: string, fix?: string): StandInResult {
    emit({ type: 'problem', code: 'check-broken', message, fix })
    return { ok: false, text: inOneLine({ message, fix }) }
  }

  const { env, unfit } = fitted(args as Record<string, unknown>)
  const unset = `The stand-in ${name} got an argument that no variable can hold (over 127 KiB, or with a NUL), so ${list(unfit)} could not be set.`
  const advice = 'Read the arguments as JSON from stdin.'
  if (unfit.some((variable) => new RegExp(`\\b${variable}\\b`).test(command))) return broken(unset, advice)
  if (unfit.length > 0) emit({ type: 'note', message: `${unset} ${advice}` })

  // A cancel that was sent with the call must not race the command.
  await setImmediate()
  const { exitCode, stdout, stderr, overflowed } = await shell(
    command,
    { ...place, env: { ...place.env, ...env }, input: JSON.stringify(args), maxBytes: MAX_RESULT_MIB * 1024 * 1024 },
    fullDisk ? onFullDisk() : [],
  )
  if (overflowed) return broken(`The stand-in ${name} printed more than the limit of ${MAX_RESULT_MIB} MiB.`)
  return exitCode === 0
    ? { ok: true, text: stdout }
    : { ok: false, text: stderr.trim() || `${name} failed with exit code ${exitCode}` }
}
