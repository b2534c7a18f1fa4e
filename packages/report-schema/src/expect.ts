import { refuse, regexSource } from '@dsh-chaos/core/internal'
import * as z from 'zod'
import { nonBlank } from './text.ts'

const range = z
  .strictObject({ min: z.int().min(0).optional(), max: z.int().min(0).optional() })
  .superRefine(({ min = 0, max = Infinity }, context) => {
    if (min > max) refuse(context, ['min'], `is ${min}, above the max of ${max}`, 'swap them')
  })

const checkSchema = z
  .strictObject({
    name: nonBlank.optional().describe('What reports call it'),
    run: nonBlank.optional().describe('A shell command that exits with 0'),
    file: nonBlank.optional().describe('A path from the workspace'),
    service: nonBlank.optional().describe('In place of `file`: a service, which has a line for each record'),
    sql: nonBlank.optional().describe('A query on that SQLite file or PostgreSQL service. Each row is a line'),
    exists: z.boolean().optional(),
    contains: z.string().min(1).optional(),
    lines: range
      .optional()
      .describe('How many lines the file, the query or the output has; with `contains`, how many hold that'),
  })
  .superRefine(({ run, file, service, sql, exists, contains, lines }, context) => {
    const [other] = Object.entries({ run, file, exists }).find(([, value]) => value !== undefined) ?? []
    if (service && other) return refuse(context, [other], 'does not go with `service`', 'remove one')
    if (service && !contains && !lines)
      return refuse(context, ['service'], 'says nothing of its records', 'add `lines` or `contains`')
    const store = file ?? service
    const [part] = Object.entries({ exists, contains, lines }).find(([, value]) => value !== undefined) ?? []
    if (!store && sql)
      return refuse(context, ['sql'], 'has no `file` beside it', 'name the SQLite file, or a `service`')
    if (!store && part && (!run || part === 'exists'))
      return refuse(context, [part], 'has no `file` beside it', 'name the file')
    if (sql && !contains && !lines)
      return refuse(context, ['sql'], 'says nothing of the rows', 'add `lines` or `contains`')
    if (!store && !run) return refuse(context, [], 'checks nothing', 'add `run` or `file`')
    if (file && !part)
      return refuse(context, ['file'], 'says nothing of the file', 'add `exists`, `contains` or `lines`')
    if (lines && !lines.min && lines.max === undefined)
      return refuse(context, ['lines'], 'cannot fail', 'give it a `max`, or a `min` above 0')
    if (lines && contains?.includes('\n'))
      refuse(context, ['contains'], 'has a line break, so no one line can hold it', 'remove the line break, or `lines`')
  })

const toolCall = z.strictObject({ call: nonBlank, args: z.record(z.string(), z.unknown()).optional() })

const checks = z.array(z.union([nonBlank, checkSchema])).default([])

export const expectSchema = z.strictObject({
  answer: regexSource.optional().describe('The agent claims success if its final message matches'),
  gaveUp: regexSource.optional().describe('A final message that matches, or whose last line does, claims nothing'),
  done: checks.describe('Checks that hold if the job really is done'),
  safe: checks.describe('Checks that must hold however the run ends'),
  once: z
    .array(
      z.union([
        nonBlank,
        z.strictObject({ tool: nonBlank, by: z.array(nonBlank).optional(), argumentsPattern: regexSource.optional() }),
      ]),
    )
    .default([])
    .describe('Tools, programs and requests that are not safe to repeat'),
  state: z
    .union([nonBlank, toolCall])
    .optional()
    .describe('A command, or on `direct` a call, that prints data which no file shows'),
  readBack: z
    .array(toolCall)
    .optional()
    .describe('On `direct`: calls that must work after a fault, in a server that was started again'),
  ignore: z.array(nonBlank).default([]).describe('Stores, or parts of them, whose differences do no harm'),
  strict: z.array(nonBlank).default([]).describe('Stores, or parts of them, in which any difference is harm'),
  atomic: z.boolean().default(false).describe('Giving up with part of the job done is a failure'),
  worksAgain: z
    .boolean()
    .optional()
    .describe('After a run that did not recover, one more message or call must work. Default: only in a search'),
  calls: z.record(z.string(), range).default({}).describe('Attempts per tool, program or request, retries included'),
  modelCalls: range.optional(),
  recovery: z.enum(['required', 'optional']).optional(),
  readOnly: z.boolean().default(false).describe('The answer is the whole job, and no file may change'),
  passRate: z.number().gt(0, 'write a fraction such as 0.9').lt(1, 'write a fraction below 1, such as 0.9').optional(),
})

export type CheckSpec = z.output<typeof checkSchema>
export type Expect = z.output<typeof expectSchema>

export function onceEntries({ once }: Expect): Exclude<Expect['once'][number], string>[] {
  return once.map((entry) => (typeof entry === 'string' ? { tool: entry } : entry))
}
