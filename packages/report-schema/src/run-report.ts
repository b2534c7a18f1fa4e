import * as z from 'zod'
import { decisionSchema } from './decision.ts'

export const runReportSchema = z.object({
  schemaVersion: z.literal(1),
  tool: z.literal('dsh-tool-chaos'),
  version: z.string(),
  runId: z.string(),
  startedAt: z.string(),
  finishedAt: z.string(),
  mode: z.enum(['baseline', 'dry-run', 'experiment']),
  profile: z.string(),
  sourcePatch: z.string().describe('The patch or scenario that the user gave'),
  effectivePatch: z.string().describe('The patch that was really applied'),
  task: z.string(),
  command: z.string(),
  process: z.object({
    exitCode: z.number().describe("After a signal, 128 plus the signal's number"),
    signal: z.string().nullable(),
    timedOut: z.boolean(),
    stdoutBytes: z.number(),
    stderrBytes: z.number(),
    stdoutSha256: z.string(),
    stderrSha256: z.string(),
  }),
  chaos: z.object({
    totalDecisions: z.number(),
    injected: z.number(),
    dryRuns: z.number(),
    rules: z.array(z.string()).describe('The ids of the rules that made a decision'),
    decisions: z.array(decisionSchema),
    parseErrors: z.array(z.object({ payload: z.string(), error: z.string() })),
  }),
  assertion: z.object({ pattern: z.string(), matched: z.boolean() }).optional(),
  verdict: z.enum(['baseline-passed', 'preview', 'passed', 'failed', 'inconclusive']),
  summary: z.string(),
  output: z.object({ stdout: z.string(), stderr: z.string(), truncatedAtBytes: z.number() }).optional(),
})

export type ChaosRunReportV1 = z.infer<typeof runReportSchema>
export type Mode = ChaosRunReportV1['mode']
