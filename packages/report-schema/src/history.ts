import * as z from 'zod'
import { findingSchema } from './verdict.ts'

export const attemptSchema = z.object({
  id: z.number().describe('Counts from 1, in the order in which attempts started'),
  call: z.number().describe("Shared by a call's retries"),
  target: z.string().describe('tool or model'),
  tool: z.string(),
  route: z.string().optional().describe('Of a model attempt: the provider/model that it went to'),
  agent: z.number().describe('0 for the root agent, then one number per subagent'),
  nested: z.boolean().describe('Made from Code Mode'),
  parent: z.number().optional().describe('The attempt that started this program or subagent'),
  fingerprint: z.string(),
  intercepted: z.boolean().optional().describe('A plugin or guard answered, so the call never reached its tool'),
  ran: z.number().describe("How many times the tool's body started"),
  faults: z.array(z.object({ ruleId: z.string(), action: z.string() })),
  outcome: z.string().describe('What the caller heard: ok, error, unfinished, or unknown for a tool inside the agent'),
  code: z.string().optional(),
  startMs: z.number().optional(),
  endMs: z.number().optional(),
  args: z.string().optional().describe('Only with --include-output'),
  result: z.string().optional().describe('Only with --include-output'),
})

export const checkSchema = z.object({
  kind: z.string().describe('done or safe'),
  name: z.string().optional(),
  command: z.string(),
  status: z.string().describe('holds, fails or broken'),
  detail: z.string().optional().describe('What it saw'),
})

const sizeSchema = z.object({ bytes: z.number(), lines: z.number().optional().describe('Of a text file') })

export const fileChangeSchema = z.object({
  path: z.string(),
  change: z.string().describe('added, changed or missing'),
  baseline: sizeSchema.optional().describe('As the baseline left it'),
  actual: sizeSchema.optional().describe('As this run left it'),
  diff: z.string().optional().describe('The hunks of a unified diff from the baseline. Only with --include-output'),
})

export const historySchema = z.object({
  runId: z.string(),
  mode: z.string(),
  attempts: z.array(attemptSchema),
  ending: z.string().describe('How the turn ended, in words'),
  claimed: z.boolean().describe('The agent claimed success'),
  checks: z.array(checkSchema),
  files: z.array(fileChangeSchema).describe('How the files differ from the baseline'),
  seed: z.string().optional(),
  outcome: z.string().optional().describe('Of a repeated trial'),
  findings: z.array(findingSchema).optional().describe('Of a repeated trial'),
  answer: z.string().optional().describe('Only with --include-output'),
})

export type Attempt = z.infer<typeof attemptSchema>
export type CheckResult = z.infer<typeof checkSchema>
export type FileChange = z.infer<typeof fileChangeSchema>
export type History = z.infer<typeof historySchema>
