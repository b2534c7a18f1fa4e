import * as z from 'zod'

export const attemptSchema = z.object({
  id: z.number().describe('Counts from 1, in the order in which attempts started'),
  call: z.number().describe("Shared by a call's retries"),
  target: z.string().describe('tool or model'),
  tool: z.string(),
  agent: z.number().describe('0 for the root agent, then one number per subagent'),
  nested: z.boolean().describe('Made from Code Mode'),
  parent: z.number().optional().describe('The attempt that started this program or subagent'),
  fingerprint: z.string(),
  intercepted: z.boolean().optional().describe('A plugin or guard answered, so the call never reached its tool'),
  ran: z.number().describe("How many times the tool's body started"),
  faults: z.array(z.object({ ruleId: z.string(), action: z.string() })),
  outcome: z.string().describe('What the caller heard: ok, error or unfinished'),
  code: z.string().optional(),
  startMs: z.number().optional(),
  endMs: z.number().optional(),
  args: z.string().optional().describe('Only with --include-output'),
  result: z.string().optional().describe('Only with --include-output'),
})

const checkSchema = z.object({
  kind: z.string().describe('done or safe'),
  command: z.string(),
  status: z.string().describe('holds, fails or broken'),
  detail: z.string().optional(),
})

export const historySchema = z.object({
  runId: z.string(),
  mode: z.string(),
  attempts: z.array(attemptSchema),
  ending: z.string().describe('How the turn ended, in words'),
  claimed: z.boolean().describe('The agent claimed success'),
  checks: z.array(checkSchema),
  files: z.array(z.object({ path: z.string(), change: z.string() })).describe('How the files differ from the baseline'),
  seed: z.string().optional(),
  outcome: z.string().optional().describe('Of a repeated trial'),
  answer: z.string().optional().describe('Only with --include-output'),
})

export type Attempt = z.infer<typeof attemptSchema>
export type CheckResult = z.infer<typeof checkSchema>
export type History = z.infer<typeof historySchema>
