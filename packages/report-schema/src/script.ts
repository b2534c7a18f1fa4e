import { refuse, regexSource, type Path } from '@dsh-chaos/core/internal'
import * as z from 'zod'

export interface ScriptCall {
  /** The tool's name. */
  call: string
  args?: Record<string, unknown>
  /** Names the result, for `{{name}}` or `{{name.field}}` in later steps. */
  as?: string
  /** Names parts of the result: for each, a regex whose first group is that part. */
  pick?: Record<string, string>
  /** The call is expected to fail, and the script goes on when it does. */
  fails?: boolean
  /** The script of the subagent that this call starts. */
  steps?: Step[]
}

/** Text, or a structured answer. */
export type Said = string | Record<string, unknown> | unknown[]

export const saidSchema = z.union([z.string(), z.record(z.string(), z.unknown()), z.array(z.unknown())])

/** One reply of a scripted model: a call, several `calls` at once, or with `say` alone the final answer. */
export interface Step extends Partial<ScriptCall> {
  calls?: ScriptCall[]
  say?: Said
  onError?: 'stop' | 'continue' | { retry?: number; fallback?: Step[] }
}

const resultName = z
  .string()
  .regex(/^(?!(cwd|dir)$)[A-Za-z_]\w*$/, 'use letters, digits and underscores, and not cwd or dir')

const callFields = {
  args: z.record(z.string(), z.unknown()).optional(),
  as: resultName.optional(),
  pick: z.record(resultName, regexSource).optional(),
  fails: z.boolean().optional(),
  steps: z.lazy(() => turnsSchema).optional(),
}

const stepSchema = z
  .strictObject({
    call: z.string().min(1).optional(),
    ...callFields,
    calls: z
      .array(z.strictObject({ call: z.string().min(1), ...callFields }))
      .min(1)
      .optional(),
    say: saidSchema.optional(),
    onError: z
      .union([
        z.enum(['stop', 'continue']),
        z.strictObject({ retry: z.int().min(0).optional(), fallback: z.lazy(() => scriptSchema).optional() }),
      ])
      .optional(),
  })
  .superRefine((step, context) => {
    if (step.call && step.calls) return refuse(context, ['calls'], 'cannot go with `call`', 'move that call into it')
    const stray = Object.keys(step).find((key) => key in callFields)
    if (stray && !step.call) return refuse(context, [stray], 'has no `call` beside it', 'name the tool with `call`')
    if (typeof step.say === 'object' && (step.call || step.calls))
      refuse(context, ['say'], 'is a structured answer, which ends the turn', 'give it a step of its own')
    if (!step.call && !step.calls && step.say === undefined) refuse(context, [], 'does nothing', 'add `call` or `say`')
  })

/** The steps of any number of turns. A lone `say` ends each. */
export const turnsSchema: z.ZodType<Step[], Step[]> = z.array(stepSchema).min(1).meta({ id: 'turns' })

/** Every call in these steps, those of fallbacks and subagents included. */
export function callsIn(steps: Step[] = []): ScriptCall[] {
  return steps.flatMap((step) => [
    ...(step.calls ?? (step.call ? [step as ScriptCall] : [])).flatMap((call) => [call, ...callsIn(call.steps)]),
    ...(typeof step.onError === 'object' ? callsIn(step.onError.fallback) : []),
  ])
}

export const endsTurn = (step: Step): boolean => !step.call && !step.calls

/** With `mayEndEarly`, the last turns may need no model. */
export function checkTurns(
  steps: Step[],
  turns: number,
  context: z.RefinementCtx,
  path: Path = [],
  mayEndEarly = false,
): void {
  const ends = steps.flatMap((step, at) => (endsTurn(step) || at === steps.length - 1 ? at : []))
  if (ends.length > turns) {
    const fix = 'move `say` to the end, put it in the same step as a `call`, or give `task` a list of turns'
    refuse(context, [...path, ends[turns - 1]!], 'ends the turn, so the steps after it would never run', fix)
  }
  if (ends.length < turns && !mayEndEarly) {
    refuse(
      context,
      path,
      `has steps for ${ends.length} of the task's ${turns} turns`,
      "end each turn's steps with a lone `say`",
    )
  }
}

/** The steps of one turn. */
export const scriptSchema: z.ZodType<Step[], Step[]> = z
  .array(stepSchema)
  .min(1)
  .superRefine((steps, context) => checkTurns(steps, 1, context))
  .meta({ id: 'script' })

/** The steps of each turn, with their places in the script. */
export function stepsByTurn(steps: Step[]): [number, Step][][] {
  const turns: [number, Step][][] = [[]]
  for (const [at, step] of steps.entries()) {
    turns.at(-1)!.push([at, step])
    if (endsTurn(step)) turns.push([])
  }
  return turns
}
