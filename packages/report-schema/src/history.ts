import * as z from 'zod'
import { findingSchema } from './verdict.ts'

export const attemptSchema = z.object({
  id: z.number().describe('Counts from 1, in the order in which attempts started'),
  call: z.number().describe("Shared by a call's retries"),
  target: z.string().describe('tool, model, http, tcp or process'),
  tool: z.string().describe('Of an HTTP request: its method and path. On tcp: its statement or command'),
  service: z.string().optional().describe('Of a call on http or tcp'),
  writes: z.boolean().optional().describe('It is a call to a service that may change something'),
  key: z.string().optional().describe('A hash of its idempotency key'),
  status: z.number().optional().describe('What its service really answered'),
  route: z.string().optional().describe('Of a model attempt: the provider/model that it went to'),
  purpose: z.string().optional().describe('Of a side request to the model: compaction, title or embedding'),
  landedAfter: z.number().optional().describe('Of a late commit: the last call that began before its work was done'),
  agent: z.number().describe('0 for the root agent, then one number per subagent'),
  session: z.number().optional().describe('1 if a second session or message made it'),
  nested: z.boolean().describe('Made from Code Mode'),
  parent: z.number().optional().describe('The attempt that started this program or subagent, or made this request'),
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

const recordChangeSchema = z.object({
  unit: z.string().describe('line, value, row, key, mail, entry, commit, or blob for bytes that cannot be read'),
  section: z.string().optional().describe("A table, or a zip's entry"),
  added: z.number().describe('Records that the baseline has not'),
  repeated: z.number().describe('Records that the baseline has less often'),
  missing: z.number().describe('Records that only the baseline has'),
})

export const fileChangeSchema = z.object({
  path: z.string(),
  change: z.string().describe('added, changed or missing'),
  baseline: sizeSchema.optional().describe('As the baseline left it'),
  actual: sizeSchema.optional().describe('As this run left it'),
  records: z.array(recordChangeSchema).optional().describe('How a changed file differs, with none of its content'),
  reordered: z.boolean().optional().describe('It holds the same records, in another order or layout'),
  modes: z
    .tuple([z.string(), z.string()])
    .optional()
    .describe("The baseline's permissions and this run's, if they differ"),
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
  stayed: z.array(z.string()).optional().describe('If it stopped midway: the stores that it left changed'),
  seed: z.string().optional(),
  outcome: z.string().optional().describe('Of a repeated trial'),
  findings: z.array(findingSchema).optional().describe('Of a repeated trial'),
  repeatCommand: z.string().optional().describe('Of a repeated trial: runs it alone'),
  answer: z.string().optional().describe('Only with --include-output'),
})

export type Attempt = z.infer<typeof attemptSchema>
export type CheckResult = z.infer<typeof checkSchema>
export type RecordChange = z.infer<typeof recordChangeSchema>
export type FileChange = z.infer<typeof fileChangeSchema>
export type History = z.infer<typeof historySchema>
