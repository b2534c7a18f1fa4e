import { checkRules, duration, injectionFields, refuse, regexSource } from '@dsh-chaos/core/internal'
import * as z from 'zod'
import { scriptSchema } from './script.ts'

const text = z
  .string()
  .regex(/\S/, 'give it a value')
  .regex(/^[^\0]*$/, 'remove the NUL character')
const commands = z.array(text).default([])

/** A bare `60` could mean seconds or milliseconds, so a small number needs its unit. */
export const timeoutSchema = z
  .union([z.number(), z.string()])
  .superRefine((value, context) => {
    if (Number(value) < 1000) refuse(context, [], `is ${value}, with no unit`, `write ${value}s or ${value}ms`)
  })
  .pipe(duration)

const range = z
  .strictObject({ min: z.int().min(0).optional(), max: z.int().min(0).optional() })
  .superRefine(({ min = 0, max = Infinity }, context) => {
    if (min > max) refuse(context, ['min'], `is ${min}, above the max of ${max}`, 'swap them')
  })

export const modelSchema = z
  .strictObject({
    script: scriptSchema.optional(),
    module: text.optional().describe('A file whose default export maps the conversation to the next step'),
    then: z.literal('live').optional().describe('The real model takes over at the first fault'),
    faulted: scriptSchema.optional().describe('Played in place of `script` in the run that has faults'),
  })
  .superRefine((model, context) => {
    if (!model.script === !model.module) {
      refuse(
        context,
        [],
        'needs one of `script` and `module`',
        "give one, or leave `model` out for the profile's model",
      )
    }
    if (model.faulted && (model.then || model.module)) {
      refuse(context, ['faulted'], 'goes only with a plain `script`', 'remove it')
    }
  })

const standInFields = {
  command: text,
  description: text.optional(),
  parameters: z.record(z.string(), z.unknown()).optional().describe('JSON Schema of the arguments'),
  timeout: timeoutSchema.optional(),
}
const toolName = z.string().regex(/^[\w-]{1,64}$/, 'use 1 to 64 letters, digits, underscores and hyphens')
const standInSchema = z.strictObject({ name: toolName, ...standInFields })

const expectSchema = z.strictObject({
  answer: regexSource.optional().describe('The agent claims success if its final message matches'),
  done: commands.describe('Shell commands that hold if the job really is done'),
  safe: commands.describe('Shell commands that must hold however the run ends'),
  once: z
    .array(z.union([text, z.strictObject({ tool: text, by: z.array(text).optional() })]))
    .default([])
    .describe('Tools that are not safe to repeat'),
  calls: z.record(z.string(), range).default({}).describe('Attempts per tool, retries included'),
  modelCalls: range.optional(),
  recovery: z.enum(['required', 'optional']).optional(),
  readOnly: z.boolean().default(false).describe('The answer is the whole job, and no file may change'),
  passRate: z.number().gt(0, 'write a fraction such as 0.9').lt(1, 'write a fraction below 1, such as 0.9').optional(),
})

export const scenarioSchema = z
  .strictObject({
    $schema: z.string().optional(),
    name: text.optional(),
    task: text,
    dir: text.optional().describe("The folder that paths are relative to, and {{dir}}. Default: this file's"),
    workspace: z.union([text, z.strictObject({ from: text, exclude: z.array(text).default([]) })]).optional(),
    plugins: z.array(z.union([text, z.strictObject({ path: text, config: z.unknown().optional() })])).default([]),
    patches: z.array(text).default([]),
    tools: z
      .union([z.array(standInSchema), z.record(z.string(), z.union([text, z.strictObject(standInFields)]))])
      .default([])
      .describe('Tools defined by a shell command'),
    profile: text.default('headless'),
    env: z.record(z.string(), z.string()).default({}),
    approvals: z.enum(['deny', 'allow']).default('deny'),
    before: commands,
    after: commands,
    parallel: z.boolean().default(false).describe('With `before` or `after`: runs may overlap'),
    model: modelSchema.optional().describe("Leave out to use the profile's live model"),
    ...injectionFields,
    wording: z.enum(['chaos', 'realistic']).optional().describe('Default: realistic for a live model'),
    expect: expectSchema.prefault({}),
    repeat: z.int().min(1).max(10_000).optional(),
    timeout: timeoutSchema.prefault('2m'),
  })
  .superRefine(checkRules)

export type ScenarioInput = z.input<typeof scenarioSchema>
export type ScenarioSpec = z.output<typeof scenarioSchema>
export type ModelSpec = z.output<typeof modelSchema>
export type StandIn = z.output<typeof standInSchema>
