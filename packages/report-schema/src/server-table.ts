import * as z from 'zod'

/** The columns of a server's table, each with the actions of a search that fill it. */
export const SERVER_COLUMNS: Record<string, string[]> = {
  duplicate: ['duplicate'],
  overlap: ['overlap', 'overlap:pairs'],
  abort: ['abort', 'abort:midway'],
  'disk-full': ['disk-full', 'disk-full:real'],
  disconnect: ['disconnect:midway'],
  'read-error': ['read-error'],
  locked: ['locked'],
  abandon: ['abandon'],
}

export const serverToolsSchema = z
  .array(
    z.object({
      tool: z.string(),
      annotations: z.array(z.string()).describe('The hints that the server sets to true'),
      call: z.string().optional().describe('As in `coverage`. Absent for a tool that the script does not call'),
      requests: z.array(z.string()).optional().describe('The calls that it made to services, as in `coverage`'),
      note: z.string().optional(),
    }),
  )
  .describe("The rows of an MCP server's table: each call of the script, then the other tools")

export const triesSchema = z
  .object({ made: z.number(), failed: z.number() })
  .describe('A fault that races the work is tried several times')

export type ServerTools = z.infer<typeof serverToolsSchema>
