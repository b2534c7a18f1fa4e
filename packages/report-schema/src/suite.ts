import * as z from 'zod'

export const changeSchema = z.string().describe('With --against: new, fixed or unchanged')

/** What a scenario's result and a search both have, as members of a suite. */
export const entryFields = {
  agent: z.object({ name: z.string(), version: z.string().optional() }).optional(),
  tags: z.array(z.string()).optional(),
  skipped: z.string().optional().describe('Why it was not run. Its verdict is INCONCLUSIVE, and does not count'),
  bailed: z.boolean().optional().describe('It was skipped by --bail or Ctrl-C, so the suite is not whole'),
  knownFailure: z
    .object({ code: z.string(), check: z.string().optional(), in: z.string().optional(), reason: z.string() })
    .optional()
    .describe('As in the scenario'),
  known: z.boolean().optional().describe('It is a FAIL with the code of its `knownFailure`'),
  change: changeSchema.optional(),
}

/** What every report of `test` and `explore` has. */
export const commandFields = {
  cwd: z.string().optional().describe('The folder that its paths and commands start from'),
  against: z.string().optional().describe('The report that each `change` compares with'),
}
