import * as z from 'zod'
import { attemptSchema, checkSchema, fileChangeSchema, historySchema } from './history.ts'
import { serverToolsSchema, triesSchema } from './server-table.ts'
import { changeSchema, commandFields, entryFields } from './suite.ts'
import { modelKindSchema, shardSchema, usageSchema } from './test-report.ts'
import { findingSchema, verdictSchema } from './verdict.ts'

/** The ways to pass. */
const OUTCOMES = ['stopped-midway', 'failed-safely', 'recovered'] as const
const WORST_FIRST = ['failed', 'inconclusive', ...OUTCOMES, 'not-tried'] as const

export type Outcome = (typeof OUTCOMES)[number]

export const isPass = (status: string | undefined): boolean => OUTCOMES.some((outcome) => outcome === status)

export type CellStatus = (typeof WORST_FIRST)[number]

/** A status that is not listed comes last. */
export function worstFirst<Trial extends { status: string }>(trials: Trial[]): Trial[] {
  const rank = ({ status }: Trial): number => WORST_FIRST.findIndex((known) => known === status) >>> 0
  return trials.toSorted((a, b) => rank(a) - rank(b))
}

const status = z.string().describe('recovered, failed-safely, stopped-midway, failed, inconclusive or not-tried')

const trialSchema = z.object({
  index: z.number().describe('Its place in the plan'),
  faults: z.array(
    z.object({
      call: z.string(),
      action: z.string(),
      with: z.string().optional().describe('The call that it overlapped'),
    }),
  ),
  status,
  findings: z.array(findingSchema),
  cause: z.string().optional().describe("Of a failure: its bug, by the harm and the harm's place"),
  judged: z.string().describe('warm for a reused process, or cold for a fresh process'),
  ending: z.string(),
  attempts: z.array(z.number()).describe("Indexes into the report's `attempts`"),
  tries: triesSchema.optional(),
  facts: z.array(z.string()).optional().describe('What is so of the tool, and is no harm'),
  stayed: z.array(z.string()).optional().describe('With stopped-midway: the stores that it left changed'),
  checks: z.array(checkSchema).optional(),
  files: z.array(fileChangeSchema).optional().describe('How the files differ from the baseline'),
})

const cellSchema = z.object({
  status,
  trial: z.number().optional(),
  reason: z.string().optional().describe('Why it was not tried'),
})

const failureSchema = z.object({
  findings: z.array(findingSchema),
  rules: z.array(z.record(z.string(), z.unknown())),
  file: z.string().describe('A scenario that `test` fails in the same way'),
  repeat: z.number().optional().describe('How often `file` tries a race'),
  trial: z.number(),
  cause: z.string(),
  similar: z.number().describe('How many other trials reached this bug'),
  history: historySchema.describe('Of a run in a fresh process'),
  repeatCommand: z.string(),
  change: changeSchema.optional(),
})

export const exploreReportSchema = z.object({
  schemaVersion: z.literal(1),
  kind: z.literal('explore'),
  version: z.string(),
  finishedAt: z.string(),
  name: z.string(),
  file: z.string(),
  model: modelKindSchema,
  verdict: verdictSchema,
  trials: z.number(),
  complete: z.boolean(),
  depth: z.number(),
  actions: z.array(z.string()).optional().describe('With --actions: those that were asked for'),
  recovery: z.string().describe('required or optional'),
  hosts: z.string().describe('warm if processes were reused, or else cold'),
  warmUnreliable: z.string().optional().describe('How a reused DSH process was seen to differ from a fresh one'),
  failures: z.array(failureSchema).describe('One for each bug, most harmful first'),
  findings: z.array(findingSchema).describe('Why the search as a whole cannot be a PASS'),
  leftOut: z.array(
    z.object({
      action: z.string(),
      reason: z.string(),
      unsupported: z.boolean().optional().describe('--actions would not add it'),
    }),
  ),
  toolsOutOfReach: z.boolean().optional().describe("No fault could reach the work of any of the agent's tools"),
  noCompaction: z
    .boolean()
    .optional()
    .describe('The baseline asked its model for no summary, so none could be faulted'),
  notAskedAgain: z.string().optional().describe('Why it was not checked that the agent works again after a fault'),
  notes: z.array(z.string()),
  skippedMs: z.number().describe('Idle waiting that was skipped'),
  baseline: historySchema.optional(),
  coverage: z.object({
    actions: z.array(z.string()),
    calls: z.array(z.object({ call: z.string(), cells: z.array(cellSchema) })),
  }),
  serverTools: serverToolsSchema.optional(),
  results: z.array(trialSchema),
  attempts: z.array(attemptSchema).describe('Each distinct attempt once, since trials share most of theirs'),
  usage: usageSchema,
  shard: shardSchema.optional(),
  repeatCommand: z.string(),
  durationMs: z.number(),
  fixed: z.array(z.string()).optional().describe('With --against: the causes of failure that are gone'),
  ...entryFields,
  ...commandFields,
})

export const exploreSuiteReportSchema = z.object({
  schemaVersion: z.literal(1),
  kind: z.literal('explore-suite'),
  version: z.string(),
  finishedAt: z.string(),
  verdict: verdictSchema,
  findings: z.array(findingSchema).describe('About the job as a whole, such as a missing shard'),
  searches: z.array(exploreReportSchema),
  shard: shardSchema.optional(),
  ...commandFields,
})

export type TrialResult = z.infer<typeof trialSchema>
export type ExploreFailure = z.infer<typeof failureSchema>
export type ExploreSuiteReport = z.infer<typeof exploreSuiteReportSchema>
export type ExploreReport = z.infer<typeof exploreReportSchema>
