import { readFileSync } from 'node:fs'
import { runStandIn, STAND_IN_TIMEOUT_MS } from '@dsh-chaos/backend/internal'
import type { StandIn, UntimedEvent } from '@dsh-chaos/report-schema/internal'
import type { Context } from 'cordis'
import { codedError, service, type Exec, type Tool } from 'dsh-tool-chaos/internal'

async function execute(
  ctx: Context,
  standIn: StandIn,
  args: unknown,
  { signal }: Exec,
  fullDisk: boolean,
  withheld: string[],
): Promise<string> {
  const emit = (event: UntimedEvent): void => ctx.emit('tool-chaos/history', event)
  const env = Object.fromEntries(['DSH_CHAOS_RUN', ...withheld].map((name) => [name, undefined]))
  const options = { env, signal, emit, fullDisk }
  const result = await runStandIn(standIn, args, options).catch(async (error: unknown) => {
    // Plugins know a cancelled call by the code that the host's own tools give it.
    throw (signal.aborted && (await codedError(ctx, 'tool call aborted', 'ABORTED'))) || error
  })
  if (result.ok) return result.text
  const refusal = result.invalid && (await codedError(ctx, result.text, 'INVALID_ARGS'))
  throw refusal ?? new Error(result.text)
}

/** Defines each tool by its command. A tool that exists keeps its description, parameters and timeout. */
export function installStandIns(ctx: Context, file: string): void {
  const { standIns, withheld } = JSON.parse(readFileSync(file, 'utf8')) as { standIns: StandIn[]; withheld: string[] }
  const tools = service(ctx, 'tools')!
  for (const standIn of standIns) {
    const real = tools.get(standIn.name)
    const parameters = standIn.parameters ?? real?.parameters ?? { type: 'object', additionalProperties: true }
    const checked = { ...standIn, parameters: { ...parameters } }
    const tool: Tool = {
      name: standIn.name,
      description: standIn.description ?? real?.description ?? standIn.name,
      parameters,
      timeoutMs: standIn.timeout ?? real?.timeoutMs ?? STAND_IN_TIMEOUT_MS,
      output: { schema: { type: 'string' }, render: (_args, value) => [{ type: 'text', text: String(value) }] },
      execute: (args, exec) => execute(ctx, checked, args, exec, false, withheld),
      executeOnFullDisk: (args, exec) => execute(ctx, checked, args, exec, true, withheld),
    }
    ctx.effect(() => {
      if (!real) return tools.register(tool)
      const original = { timeoutMs: undefined, executeOnFullDisk: undefined, ...real }
      Object.assign(real, tool)
      return () => void Object.assign(real, original)
    })
  }
}
