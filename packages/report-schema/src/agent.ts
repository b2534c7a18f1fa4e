import { refuse, regexSource } from '@dsh-chaos/core/internal'
import * as z from 'zod'
import { httpUrl, nonBlank } from './text.ts'

export const AGENT_PRESETS = ['claude', 'codex', 'copilot', 'gemini', 'opencode', 'pi', 'qwen'] as const
export const AGENT_NAMES = ['dsh', 'direct', ...AGENT_PRESETS] as const

export const agentSchema = z.union([
  z.enum(AGENT_NAMES),
  z
    .strictObject({
      preset: z.enum(AGENT_PRESETS).optional(),
      path: nonBlank.optional().describe("The preset's program"),
      home: nonBlank.optional().describe("A folder of settings to start the preset's private home from"),
      command: nonBlank.optional().describe('A shell command that runs the agent, in the workspace'),
      resume: nonBlank.optional().describe('The command that goes on with its stored session'),
      serve: nonBlank.optional().describe('Starts an agent that is a server. `command` then sends it the task'),
      ready: httpUrl.optional().describe('An address that answers once that server has started. Default: its port'),
      toolError: regexSource
        .optional()
        .describe('Matches a result in which this agent tells its model that a call failed'),
    })
    .superRefine((agent, context) => {
      if (!agent.preset === !agent.command)
        return refuse(context, [], 'needs one of `preset` and `command`', 'give one')
      const stray = (agent.preset ? (['resume', 'serve', 'ready'] as const) : (['path', 'home'] as const)).find(
        (key) => agent[key],
      )
      if (stray) refuse(context, [stray], `does not go with \`${agent.preset ? 'preset' : 'command'}\``, 'remove it')
      else if (agent.ready && !agent.serve) refuse(context, ['ready'], 'goes only with `serve`', 'remove it')
    }),
])

const settings = z.record(z.string(), z.string())

const serverSchema = z
  .strictObject({
    command: nonBlank.optional(),
    env: settings.optional(),
    url: httpUrl.optional(),
    headers: settings.optional(),
  })
  .superRefine((server, context) => {
    if (!server.command === !server.url) return refuse(context, [], 'needs one of `command` and `url`', 'give one')
    const stray = server.url ? 'env' : 'headers'
    if (server[stray]) refuse(context, [stray], `does not go with \`${server.url ? 'url' : 'command'}\``, 'remove it')
  })

export const mcpSchema = z.record(z.string(), z.union([nonBlank, serverSchema])).superRefine((servers, context) => {
  for (const name of Object.keys(servers).filter((key) => !/^(?!.*__)[\w-]{1,32}$/.test(key))) {
    refuse(
      context,
      [name],
      'is not a name that a server can have',
      'use 1 to 32 letters, digits, hyphens and single underscores',
    )
  }
})

export const providerSchema = z.strictObject({
  url: httpUrl,
  model: nonBlank,
  keyEnv: z
    .string()
    .regex(/^[A-Za-z_]\w*$/, 'name the variable that holds the key, not the key')
    .optional(),
})

export type AgentSpec = z.output<typeof agentSchema>
export type Provider = z.output<typeof providerSchema>
