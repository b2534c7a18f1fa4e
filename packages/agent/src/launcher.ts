import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { receivedIn } from '@dsh-chaos/backend/internal'
import { fillCommand, type Scenario } from '@dsh-chaos/scenario/internal'
import type { Endpoint } from '@dsh-chaos/model-endpoint/internal'
import type { Preset, ServerEntry } from './presets/preset.ts'
import { keylessEnvironment, modelEnvironment, privateEnvironment } from './environment.ts'
import { prepareHome } from './home.ts'
import type { Launch } from './process.ts'
import { extraEnvironment, type Extras } from './provisions.ts'

/** What is run: a preset's program, or the user's command. */
export type AgentProgram =
  | { preset: Preset; path: string; env: NodeJS.ProcessEnv; home?: string }
  | { preset?: undefined; command: string; resume?: string }

export interface LaunchContext {
  workspace: string
  scratch: string
  endpoint: Endpoint
  servers: Record<string, ServerEntry>
  /** The folder of the shell's wrapper. */
  shellFolder: string
  extras?: Extras
}

export const homeIn = (scratch: string): string => join(scratch, 'home')

/** Sets up a private home, and returns how to start the agent in it with a message: afresh, or to resume. */
export function prepareLaunch(
  scenario: Scenario,
  subject: AgentProgram,
  context: LaunchContext,
): (message: string, resume: boolean) => Launch {
  const { workspace, scratch, endpoint, servers } = context
  const home = homeIn(scratch)
  const temp = join(scratch, 'tmp')
  for (const folder of [home, temp]) mkdirSync(folder, { recursive: true })
  const extra = context.extras ? extraEnvironment(endpoint, context.extras, scratch) : {}
  const env = {
    ...privateEnvironment(home, temp, subject.preset?.variables),
    ...keylessEnvironment(scenario, workspace),
    ...modelEnvironment(endpoint, scenario.env),
    ...Object.fromEntries(
      Object.entries(extra).filter(([name]) => !(name in scenario.env) && !scenario.allow.env.includes(name)),
    ),
  }

  if (subject.preset) {
    const { preset, path } = subject
    const own = preset.configure({
      modelUrl: `${endpoint.url}/v1`,
      key: endpoint.key,
      servers: Object.entries(servers),
      writable: context.shellFolder,
      edit: prepareHome(home, preset, subject.home),
    })
    return (input, resume) => ({
      command: [path, ...preset.args(resume, join(home, preset.settings))],
      input,
      workspace,
      env: { ...env, ...subject.env, ...own, HOME: home },
    })
  }

  const config = join(scratch, 'mcp.json')
  writeFileSync(config, JSON.stringify({ mcpServers: servers }))
  const places = new Map([
    ['cwd', workspace],
    ['dir', scenario.dir],
  ])
  return (message, resume) => ({
    command: [
      'bash',
      '--norc',
      '-c',
      fillCommand((resume && subject.resume) || subject.command, (name) => places.get(name)),
    ],
    input: '',
    workspace,
    env: {
      ...env,
      CHAOS_TASK: message,
      CHAOS_MCP_CONFIG: config,
      CHAOS_AGENT_HOME: home,
      CHAOS_RECEIVED: receivedIn(scratch),
    },
  })
}
