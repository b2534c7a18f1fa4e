import {
  configSchema,
  faultFor,
  HostError,
  InputError,
  isRecord,
  isTool,
  shellCommand,
  validate,
  type ChaosConfig,
  type Rule,
  type Source,
} from '@dsh-chaos/core/internal'
import { EVENT_PREFIX, type UntimedEvent } from '@dsh-chaos/report-schema/internal'
import { readYaml } from '@dsh-chaos/scenario/internal'
import { proxyStdio, unsupportedOn, type McpServer } from '@dsh-chaos/mcp-proxy/internal'
import type { Command } from '../command.ts'

const EXAMPLE = 'dsh-chaos proxy --rules rules.yml -- node server.mjs'

function serverOf(command: string[], url: string | undefined): McpServer {
  if ((url === undefined) === (command.length === 0))
    throw new InputError('proxy', 'it needs one server: a command, or --url', `write it as in: ${EXAMPLE}`)
  if (url === undefined) return { command: `exec ${shellCommand(command)}` }
  if (/^https?:/.test(url) && URL.canParse(url)) return { url }
  throw new InputError('--url', `${url} is not an HTTP URL`, 'write a URL that starts with http:// or https://')
}

/** A list of rules, a mapping with `rules`, or a scenario, whose other keys are not used. */
function readRules(file: string, seed: string | undefined): { config: ChaosConfig; source: Source } {
  const { value, source: whole } = readYaml(file, { where: '--rules' })
  const isList = !isRecord(value)
  const source: Source = isList
    ? { locate: (path) => whole.locate(path.slice(1)), typed: (path) => whole.typed?.(path.slice(1)) }
    : whole
  const fields = isList ? { rules: value } : value
  const own = Object.entries(fields).filter(([key]) => !('task' in fields) || key in configSchema.shape)
  const config = validate(
    configSchema,
    { enabled: true, dryRun: false, ...Object.fromEntries(own), ...(seed && { seed }) },
    source,
  )
  if (config.rules.length === 0)
    throw new InputError(
      `${file}:1`,
      'there are no rules',
      'write one, such as `- {id: lost, tool: charge, action: lose-result}`',
    )
  return { config, source }
}

function whyUnsupported(rule: Rule, server: McpServer): string | undefined {
  if (!isTool(rule)) return `The proxy sees no ${rule.target}.`
  const { needs = '', traits } = faultFor(rule)!
  if (traits.onlyWith) return `\`${rule.action}\` works only in a scenario.`
  const needsAgent = traits.isBeside || ['crash', 'stop', 'terminate', 'abandon'].includes(needs)
  return needsAgent ? `\`${rule.action}\` needs control of the client.` : unsupportedOn(server, rule)
}

function print(event: UntimedEvent): void {
  if (event.type === 'decision') process.stderr.write(`${EVENT_PREFIX}${JSON.stringify(event.decision)}\n`)
  if (event.type === 'problem') process.stderr.write(`dsh-chaos: ${event.message}\n`)
}

export const proxy: Command = {
  usage: 'proxy [...command]',
  summary: 'Stand between any MCP client, on stdio, and a server, and inject faults. There is no verdict',
  flags: {
    '--rules <file>': 'The rules, which name tools as the server does',
    '--url <url>': 'A server on streamable HTTP, in place of a command',
    '--seed <text>': "In place of the file's seed",
  },
  example: EXAMPLE,
  async run({ operands, flags, options }) {
    const file = flags.text('rules')
    if (file === undefined) throw new InputError('proxy', '--rules is missing', `write it as in: ${EXAMPLE}`)
    if (flags.has('json')) throw new InputError('proxy', 'its stdout is for MCP alone', 'leave out --json')
    const server = serverOf(operands, flags.text('url'))
    const { config, source } = readRules(file, options.seed)
    for (const [at, rule] of config.rules.entries()) {
      const why = whyUnsupported(rule, server)
      if (why)
        throw new InputError(
          source.locate(['rules', at]),
          `rule "${rule.id}" cannot be used here. ${why}`,
          'change it, or remove it',
        )
    }
    const { exitCode, problems } = await proxyStdio({ server, config, emit: print, signal: options.signal! })
    if (problems[0]) throw new HostError(problems[0], 'check that the server works without the proxy')
    return { exitCode, json: {}, text: '' }
  },
}
