import * as z from 'zod'
import { historySchema } from './history.ts'
import { runReportSchema } from './run-report.ts'
import { commandFields, entryFields } from './suite.ts'
import { findingSchema, verdictSchema } from './verdict.ts'

export const modelKindSchema = z.enum(['script', 'live', 'script-then-live'])

export const usageSchema = z
  .object({ modelCalls: z.number(), inputTokens: z.number(), outputTokens: z.number() })
  .describe('Requests to the real provider, side calls such as titles included')

export const shardSchema = z.object({
  index: z.number(),
  total: z.number(),
  plan: z.string().describe('The same in every shard of one job'),
})

const rateSchema = z.object({
  trials: z.number(),
  passes: z.number(),
  rate: z.number(),
  interval: z.tuple([z.number(), z.number()]).describe('Exact (Clopper-Pearson) 95% interval'),
  passK: z.record(z.string(), z.number()).describe('By k, the chance that k trials all pass'),
})

const statsSchema = rateSchema.extend({
  notReached: z.number().describe('Trials in which a rule that had to inject did not; not among `trials`'),
  providerFailed: z.number().describe('Trials that the provider itself failed; not among `trials`'),
  passRate: z.number().optional().describe('The rate that was asked for'),
  baseline: rateSchema.optional().describe('The same figures with no fault, for a model that is live from the start'),
})

const scenarioReportSchema = z.object({
  name: z.string(),
  file: z.string(),
  verdict: verdictSchema,
  outcome: z
    .string()
    .optional()
    .describe('For a PASS, the first that any trial had of stopped-midway, failed-safely and recovered'),
  findings: z.array(findingSchema),
  model: modelKindSchema,
  runs: z.array(runReportSchema),
  histories: z.array(historySchema).describe('One per run'),
  shownRun: z.string().optional().describe('The runId of the run that explains the verdict'),
  plugins: z.array(z.string()).describe('The files that were loaded'),
  notes: z.array(z.string()),
  usage: usageSchema,
  stats: statsSchema.optional(),
  savedFailure: z.string().optional().describe('A scripted scenario that repeats a live failure'),
  repeatCommand: z.string(),
  durationMs: z.number(),
  ...entryFields,
})

export const testReportSchema = z.object({
  schemaVersion: z.literal(1),
  kind: z.literal('test'),
  version: z.string(),
  finishedAt: z.string(),
  verdict: verdictSchema,
  findings: z.array(findingSchema).describe('About the job as a whole, such as a missing shard'),
  scenarios: z.array(scenarioReportSchema),
  shard: shardSchema.optional(),
  ...commandFields,
})

export type ModelKind = z.infer<typeof modelKindSchema>
export type Usage = z.infer<typeof usageSchema>
export type Shard = z.infer<typeof shardSchema>
export type Stats = z.infer<typeof statsSchema>
export type ScenarioReport = z.infer<typeof scenarioReportSchema>
export type TestReport = z.infer<typeof testReportSchema>
