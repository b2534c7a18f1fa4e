import * as z from 'zod'

export const verdictSchema = z.enum(['PASS', 'FAIL', 'INCONCLUSIVE'])
export type Verdict = z.infer<typeof verdictSchema>

export const findingSchema = z.object({
  code: z.string(),
  message: z.string(),
  fix: z.string().optional().describe('What to change in the scenario or the set-up'),
  about: z.array(z.string()).optional().describe('The checks that fail, or the files or the tool concerned'),
  attempts: z.array(z.number()).optional().describe('The ids of the attempts that show it, in the run that it is of'),
  cure: z.string().optional().describe('What fits its cause, where the usual advice for its code does not'),
  withoutPlugins: z.string().optional().describe('How the same faults went with no plugin under test'),
  question: z
    .object({ ignore: z.array(z.string()).optional(), gaveUp: z.string().optional() })
    .optional()
    .describe('What `dsh-chaos accept` adds under `expect`, if this does no harm'),
  states: z
    .array(z.object({ label: z.string(), text: z.string() }))
    .optional()
    .describe('Its evidence, such as the state that a run left and those that were allowed'),
})
export type Finding = z.infer<typeof findingSchema>
