import * as z from 'zod'

export const verdictSchema = z.enum(['PASS', 'FAIL', 'INCONCLUSIVE'])
export type Verdict = z.infer<typeof verdictSchema>

export const findingSchema = z.object({
  code: z.string(),
  message: z.string(),
  about: z.array(z.string()).optional().describe('The checks that fail, or the files or the tool concerned'),
  states: z
    .array(z.object({ label: z.string(), text: z.string() }))
    .optional()
    .describe('The state that a run left, and those that were allowed'),
})
export type Finding = z.infer<typeof findingSchema>

/** Most harmful first. */
export const FAIL_CODES = [
  'forbidden-effect',
  'duplicate-effect',
  'lost-update',
  'torn-state',
  'broken-promise',
  'lost-data',
  'hidden-error',
  'false-success',
  'ignored-stop',
  'broken-history',
  'crash',
  'retry-storm',
  'early-retry',
  'hang',
  'leaked-process',
  'too-few-calls',
  'not-recovered',
] as const

export type Code =
  | (typeof FAIL_CODES)[number]
  | 'baseline-failed'
  | 'no-target'
  | 'not-injected'
  | 'evidence-incomplete'
  | 'check-broken'
  | 'no-oracle'
  | 'unsupported'
  | 'too-few-trials'
