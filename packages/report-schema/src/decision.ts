import type { Decision } from '@dsh-chaos/core'
import * as z from 'zod'

export type DecisionEvent = Decision

// Readers accept fields, actions and codes that they do not know: objects are open, and these are plain strings.
export const decisionSchema = z.object({
  plugin: z.literal('dsh-tool-chaos'),
  version: z.literal(1),
  ruleId: z.string(),
  target: z.string(),
  action: z.string(),
  phase: z.string(),
  tool: z.string(),
  callId: z.string(),
  rootCallId: z.string(),
  nested: z.boolean(),
  matchIndex: z.number(),
  triggerIndex: z.number(),
  probability: z.number(),
  sample: z.number(),
  fingerprint: z.string(),
  dryRun: z.boolean(),
  injected: z.boolean(),
  delayMs: z.number().optional(),
  message: z.string(),
}) satisfies z.ZodType<Decision>
