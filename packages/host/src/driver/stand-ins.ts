import { readFileSync } from 'node:fs'
import type { StandIn } from '@dsh-chaos/report-schema/internal'
import { shell } from '@dsh-chaos/workspace/internal'
import type { Context } from 'cordis'
import { service, type Exec, type Tool } from 'dsh-tool-chaos/internal'

const DEFAULT_TIMEOUT_MS = 30_000
/** Linux refuses to start a program with a longer variable. Stdin has no such limit. */
const MAX_VARIABLE = 30_000

function variables(args: unknown): NodeJS.ProcessEnv {
  const named = Object.entries(Object(args) as object).map(([key, value]) => [
    `CHAOS_ARG_${key.toUpperCase().replace(/\W/g, '_')}`,
    typeof value === 'string' ? value : JSON.stringify(value),
  ])
  const all = [['CHAOS_ARGS', JSON.stringify(args)], ...named] as [string, string][]
  const given = all.filter(([, value]) => value.length < MAX_VARIABLE && !value.includes('\0'))
  return { ...Object.fromEntries(given), DSH_CHAOS_RUN: undefined }
}

async function execute({ name, command }: StandIn, args: unknown, { signal }: Exec): Promise<string> {
  const options = { env: variables(args), input: JSON.stringify(args), signal }
  const { exitCode, stdout, stderr } = await shell(command, options)
  if (exitCode !== 0) throw new Error(stderr.trim() || `${name} failed with exit code ${exitCode}`)
  return stdout
}

/** Defines each tool by its command. A tool that exists keeps its description, parameters and timeout. */
export function installStandIns(ctx: Context, file: string): void {
  const tools = service(ctx, 'tools')!
  for (const standIn of JSON.parse(readFileSync(file, 'utf8')) as StandIn[]) {
    const real = tools.get(standIn.name)
    const tool: Tool = {
      name: standIn.name,
      description: standIn.description ?? real?.description ?? standIn.name,
      parameters: standIn.parameters ?? real?.parameters ?? { type: 'object', additionalProperties: true },
      timeoutMs: standIn.timeout ?? real?.timeoutMs ?? DEFAULT_TIMEOUT_MS,
      output: { schema: { type: 'string' }, render: (_args, value) => [{ type: 'text', text: String(value) }] },
      execute: (args, exec) => execute(standIn, args, exec),
    }
    ctx.effect(() => {
      if (!real) return tools.register(tool)
      const original = { timeoutMs: undefined, ...real }
      Object.assign(real, tool)
      return () => void Object.assign(real, original)
    })
  }
}
