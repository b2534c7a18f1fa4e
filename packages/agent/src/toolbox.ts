import { parseArguments as parsed } from '@dsh-chaos/backend/internal'
import { isRecord } from '@dsh-chaos/core/internal'
import type { ScriptCall } from '@dsh-chaos/report-schema/internal'
import type { OfferedTool, ToolCall, ToolName } from '@dsh-chaos/model-endpoint/internal'
import type { Preset } from './presets/preset.ts'
import type { NamedCall } from './replies.ts'
import type { Shell } from './shell.ts'
import { findOffered, type ProxiedTool } from './tool-names.ts'

export const SHELL = 'bash'

/** Translates between a scenario's names for tools and the agent's. */
export interface Toolbox {
  /** Takes note of what a request offers, and returns the scenario's names of all the tools offered so far. */
  learn(offered: OfferedTool[]): string[]
  /** The proxy has tools, and none of them is among these. */
  lacksProxied(offered: OfferedTool[]): boolean
  offers(offered: OfferedTool[], tool: string): boolean
  /** Those that run inside the agent. */
  own(offered: OfferedTool[]): OfferedTool[]
  toAgent(call: ScriptCall): Omit<ToolCall, 'id'>
  fromAgent(call: ToolCall): NamedCall
  /** The call's arguments, with a shell command led through the wrapper. */
  wrap(call: ToolCall): string
}

const keyOf = ({ namespace, name }: ToolName): string => (namespace ? `${namespace}.${name}` : name)

export function createToolbox(proxied: () => ProxiedTool[], preset?: Preset, shell?: Shell): Toolbox {
  // A tool stays known when it leaves the list, as it does when its server dies.
  const known = new Map<string, { offered: OfferedTool } & Omit<NamedCall, 'args'>>()

  return {
    learn(tools) {
      for (const offered of tools.filter((one) => !known.has(keyOf(one)))) {
        const isShell = keyOf(offered) === preset?.shell.tool
        known.set(keyOf(offered), {
          offered,
          tool: isShell ? SHELL : keyOf(offered),
          reach: isShell ? 'shell' : 'inside',
        })
      }
      for (const tool of proxied()) {
        const offered = findOffered(tool, tools, !preset)
        if (offered) known.set(keyOf(offered), { offered, tool: tool.name, reach: 'proxy' })
      }
      return [...new Set([...known.values()].map(({ tool }) => tool))].sort()
    },

    lacksProxied: (tools) => proxied().length > 0 && !proxied().some((tool) => findOffered(tool, tools, !preset)),

    offers: (tools, tool) => tools.some((one) => (known.get(keyOf(one))?.tool ?? keyOf(one)) === tool),
    own: (tools) => tools.filter((one) => (known.get(keyOf(one))?.reach ?? 'inside') === 'inside'),

    toAgent({ call, args = {} }) {
      const namesakes = [...known.values()].filter(({ tool }) => tool === call)
      const found = namesakes.find((one) => one.reach === 'proxy') ?? namesakes[0]
      const offered = { name: found?.offered.name ?? call, namespace: found?.offered.namespace }
      if (found?.reach !== 'shell' || !preset) return { ...offered, arguments: JSON.stringify(args) }
      const { command, description, timeoutMs, ...rest } = args
      const options = preset.shell.options({ description, timeoutMs: timeoutMs as number | undefined })
      return { ...offered, arguments: JSON.stringify({ [preset.shell.key]: command, ...options, ...rest }) }
    },

    fromAgent(call) {
      const { tool, reach } = known.get(keyOf(call)) ?? { tool: keyOf(call), reach: 'none' as const }
      const args = parsed(call.arguments)
      if (reach !== 'shell' || !preset || !isRecord(args)) return { tool, reach, args }
      const { [preset.shell.key]: command, ...rest } = args
      return { tool, reach, args: { command, ...rest } }
    },

    wrap(call) {
      if (!preset || !shell || keyOf(call) !== preset.shell.tool) return call.arguments
      const { key } = preset.shell
      const args = parsed(call.arguments)
      if (isRecord(args)) {
        const { [key]: command, ...rest } = args
        if (typeof command !== 'string') return call.arguments
        return JSON.stringify({ ...args, [key]: shell.prefix({ command, ...rest }) + command })
      }
      // Some agents repair arguments that were cut short, and run what there is of the command.
      return call.arguments.replace(
        new RegExp(`("${key}"\\s*:\\s*")([^"\\\\]*(?:\\\\[^u][^"\\\\]*)*)`),
        (_, opening: string, json: string) => {
          const prefix = shell.prefix({ command: String(parsed(`"${json}"`)) })
          return opening + JSON.stringify(prefix).slice(1, -1) + json
        },
      )
    },
  }
}
