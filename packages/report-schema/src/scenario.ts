import { checkRules, cut, duration, injectionFields, refuse } from '@dsh-chaos/core/internal'
import * as z from 'zod'
import { agentSchema, mcpSchema, providerSchema } from './agent.ts'
import { expectSchema } from './expect.ts'
import { httpSchema } from './http.ts'
import { checkTurns, saidSchema, turnsSchema } from './script.ts'
import { servicesSchema } from './services.ts'
import { nonBlank } from './text.ts'
import { FAIL_CODES } from './codes.ts'

const commands = z.array(nonBlank).default([])

/** A bare `60` could mean seconds or milliseconds, so a small number needs its unit. */
export const timeoutSchema = z
  .union([z.number(), z.string()])
  .superRefine((value, context) => {
    if (Number(value) < 1000) refuse(context, [], `is ${value}, with no unit`, `write ${value}s or ${value}ms`)
  })
  .pipe(duration)

export const modelSchema = z
  .strictObject({
    script: turnsSchema.optional(),
    module: nonBlank.optional().describe('A file whose default export maps the conversation to the next step'),
    giveUp: saidSchema.optional().describe('What the script says when it gives up'),
    then: z.literal('live').optional().describe('The real model takes over at the first fault'),
    faulted: turnsSchema.optional().describe('Played in place of `script` in the run that has faults'),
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
  command: nonBlank,
  description: nonBlank.optional(),
  parameters: z.record(z.string(), z.unknown()).optional().describe('JSON Schema of the arguments'),
  timeout: timeoutSchema.optional(),
}
const toolName = z.string().regex(/^[\w-]{1,64}$/, 'use 1 to 64 letters, digits, underscores and hyphens')
const standInSchema = z.strictObject({ name: toolName, ...standInFields })

const ADDRESS =
  /^([a-z\d_]([\w.-]*[a-z\d])?|\[[\da-f:]+\])(:([1-9]\d{0,3}|[1-5]\d{4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5]))?$/i

/** What to write in place of something that is no address, though much of it would pass for a host's name. */
function spellingFor(text: string): string | undefined {
  if (/^(all|any|true|yes|on|\*)$/i.test(text)) return 'for the whole network, write `network: all`, with no brackets'
  if (/^(none|false|no|off)$/i.test(text)) return 'leave it out: by default a run reaches nothing'
  if (/^:?\d+$/.test(text)) return `for a port of this machine, write localhost:${text.replace(':', '')}`
  if (text.includes('://') && URL.canParse(text)) return `write its host alone: ${new URL(text).host}`
  return ADDRESS.test(text) ? undefined : 'write a host or a host:port, such as localhost:5432'
}

const address = z
  .string()
  .superRefine((text, context) => {
    const fix = spellingFor(text)
    if (fix) refuse(context, [], `is ${cut(JSON.stringify(text), 60)}, which is not an address`, fix)
  })
  .meta({ pattern: ADDRESS.source.replaceAll('a-z', 'a-zA-Z').replace('a-f', 'a-fA-F') })

const allowSchema = z.strictObject({
  network: z
    .union([z.literal('all'), z.array(address)])
    .default([])
    .describe('Each a host:port, or a host for its ports 80 and 443'),
  write: z.array(nonBlank).default([]).describe('Files, folders and sockets'),
  env: z
    .array(z.string().regex(/^\w+$/, "write a variable's name alone"))
    .default([])
    .describe('Variables that look like secrets'),
})

export const scenarioSchema = z
  .strictObject({
    $schema: z.string().optional(),
    name: nonBlank.optional(),
    task: z.union([nonBlank, z.array(nonBlank).min(1)]).describe('What the agent is asked to do, or a list of turns'),
    resume: nonBlank.default('Continue.').describe('The message with which the agent is resumed after a crash'),
    agent: z.union([...agentSchema.options, z.array(agentSchema).min(1)]).default('dsh'),
    mcp: mcpSchema.default({}).describe('MCP servers, by name'),
    http: httpSchema.default({}).describe('The HTTP services that tools call, by name'),
    services: servicesSchema.default({}).describe('Databases, mail servers and other TCP services, by name'),
    programs: z
      .array(nonBlank)
      .max(100)
      .default([])
      .describe('The executables that may be faulted, by path or by name on PATH'),
    provider: providerSchema.optional().describe('The live model of an agent other than DSH'),
    tags: z.array(nonBlank).default([]),
    skip: nonBlank.optional().describe('Why it is not run'),
    knownFailure: z
      .strictObject({
        code: z.enum(FAIL_CODES),
        check: nonBlank.optional().describe('The name of the one check that may fail'),
        in: nonBlank.optional().describe("The one place in which it may fail, as a search's report names it"),
        reason: nonBlank,
      })
      .optional(),
    dir: nonBlank.optional().describe("The folder that paths are relative to, and {{dir}}. Default: this file's"),
    workspace: z
      .union([nonBlank, z.strictObject({ from: nonBlank, exclude: z.array(nonBlank).default([]) })])
      .optional(),
    files: z
      .record(
        z
          .string()
          .regex(
            /^(?!(.*\/)?\.\.?(\/|$))[^/\0]+(\/[^/\0]+)*$/,
            'write a path inside the workspace, such as data/notes.md',
          ),
        z.union([z.string(), z.strictObject({ base64: z.base64() })]),
      )
      .default({})
      .describe('Files that each workspace starts with'),
    plugins: z
      .array(z.union([nonBlank, z.strictObject({ path: nonBlank, config: z.unknown().optional() })]))
      .default([]),
    patches: z.array(nonBlank).default([]),
    tools: z
      .union([z.array(standInSchema), z.record(z.string(), z.union([nonBlank, z.strictObject(standInFields)]))])
      .default([])
      .describe('Tools defined by a shell command'),
    profile: nonBlank.default('headless'),
    env: z.record(z.string(), z.string()).default({}),
    allow: allowSchema.prefault({}).describe('What a run may really reach or change'),
    approvals: z.enum(['deny', 'allow']).default('deny'),
    before: commands,
    after: commands,
    parallel: z.boolean().default(false).describe('Runs may overlap, even if they share something outside the sandbox'),
    model: z
      .union([
        z.literal('auto').transform((): ModelSpec => ({ isAuto: true })),
        modelSchema.transform((model): ModelSpec => model),
      ])
      .optional()
      .describe("With `auto`, the script is found by trying. Leave out to use the profile's live model"),
    ...injectionFields,
    wording: z.enum(['chaos', 'realistic']).optional().describe('Default: realistic for a live model'),
    expect: expectSchema.prefault({}),
    repeat: z.int().min(1).max(10_000).optional(),
    timeout: timeoutSchema.prefault('2m'),
    settle: z
      .union([z.literal(0), timeoutSchema])
      .optional()
      .describe('A run is over when no store has changed for this long. Default: 2s or more with a service, or else 0'),
  })
  .superRefine(checkRules)
  .superRefine(({ task, model, agent }, context) => {
    const isCommand = [agent].flat().every((one) => typeof one === 'object' && one.command)
    for (const key of ['script', 'faulted'] as const) {
      if (model?.[key]) checkTurns(model[key], [task].flat().length, context, ['model', key], isCommand)
    }
  })

export type ScenarioInput = z.input<typeof scenarioSchema>
export type ScenarioSpec = z.output<typeof scenarioSchema>
export type ModelSpec = z.output<typeof modelSchema> & { isAuto?: true }
export type StandIn = z.output<typeof standInSchema>
