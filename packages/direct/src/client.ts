// What a server may ask of its client, and calls that run as tasks. There is no user and no model, so answers are made up.
import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { attempt } from '@dsh-chaos/core/internal'
import type { McpServer, ServerContext } from '@dsh-chaos/mcp-proxy/internal'
import { plainCommands } from '@dsh-chaos/scenario/internal'
import type * as Sdk from '@modelcontextprotocol/client'
import type * as Tasks from '@modelcontextprotocol/client/ext/tasks'
import { formAnswer } from './form.ts'

const CLIENT = { name: 'dsh-chaos', version: '1' }
const MAX_PAGES = 10_000
/** The scenario's timeout is the only one. */
const NO_TIMEOUT_MS = 2 ** 31 - 1
const SAMPLED = {
  role: 'assistant',
  model: 'scripted',
  stopReason: 'endTurn',
  content: { type: 'text', text: 'Done.' },
} as const
const AS_IT_IS: Sdk.StandardSchemaV1<unknown, Record<string, unknown>> = {
  '~standard': { version: 1, vendor: CLIENT.name, validate: (value) => ({ value: value as Record<string, unknown> }) },
}

export interface Client {
  client: Sdk.Client
  /** Gives the tool's result, also where the server makes a task of the call. */
  call(tool: Sdk.Tool, args: Record<string, unknown>, signal: AbortSignal): Promise<Record<string, unknown>>
}

/** A server may take its roots in place of the folders that its command names. */
function rootsOf(server: McpServer, { workspace }: ServerContext): { uri: string }[] {
  const words = 'command' in server ? plainCommands(server.command).flatMap((all) => all.slice(1)) : []
  const named = words
    .map((word) => resolve(workspace, word))
    .filter((path) => attempt(() => statSync(path).isDirectory()))
  return [...new Set(named.length > 0 ? named : [workspace])].map((path) => ({ uri: pathToFileURL(path).href }))
}

function answersFor(server: McpServer, place: ServerContext): Record<string, (params: unknown) => Promise<object>> {
  return {
    'roots/list': async () => ({ roots: rootsOf(server, place) }),
    'sampling/createMessage': async () => SAMPLED,
    async 'elicitation/create'(params) {
      const { requestedSchema } = params as { requestedSchema?: object }
      // A real server may be asking whether it is to destroy something.
      if (!requestedSchema || 'url' in server || place.sandbox.init === undefined) return { action: 'decline' }
      return { action: 'accept', content: await formAnswer(requestedSchema) }
    },
  }
}

export async function createClient(server: McpServer, place: ServerContext, mode: 'legacy' | 'auto'): Promise<Client> {
  const [sdk, { TasksClientExtension }] = await Promise.all([
    import('@modelcontextprotocol/client'),
    import('@modelcontextprotocol/client/ext/tasks'),
  ])
  const tasks = new TasksClientExtension()
  const answers = answersFor(server, place)
  const client = new sdk.Client(CLIENT, {
    capabilities: { roots: {}, sampling: {}, elicitation: { form: {} } },
    extensions: mode === 'auto' ? [tasks] : [],
    versionNegotiation: { mode },
    listMaxPages: MAX_PAGES,
  })
  for (const [method, answer] of Object.entries(answers))
    client.setRequestHandler(method as 'roots/list', ({ params }) => answer(params) as Promise<{ roots: [] }>)

  /** As revision 2025-11-25 has it: the request asks for a task, and one more waits for its result. */
  async function asAskedTask(params: object, options: Sdk.RequestOptions): Promise<Record<string, unknown>> {
    const first = await client.request({ method: 'tools/call', params: { ...params, task: {} } }, AS_IT_IS, options)
    const { taskId } = Object(first.task) as { taskId?: string }
    if (taskId === undefined) return first
    const cancel = (): void =>
      void client.request({ method: 'tasks/cancel', params: { taskId } }, AS_IT_IS).catch(() => {})
    options.signal!.addEventListener('abort', cancel)
    return client.request({ method: 'tasks/result', params: { taskId } }, AS_IT_IS, options)
  }

  async function resultOf({ taskId }: { taskId: string }, signal: AbortSignal): Promise<Record<string, unknown>> {
    async function onUpdate(task: Tasks.DetailedTask): Promise<void> {
      if (task.status !== 'input_required') return
      const given = Object.entries(task.inputRequests).map(async ([key, { method, params }]) => [
        key,
        await answers[method]?.(params),
      ])
      await tasks.update(taskId, Object.fromEntries(await Promise.all(given)) as Tasks.InputResponses)
    }
    signal.addEventListener('abort', () => void tasks.cancel(taskId).catch(() => {}))
    const task = await tasks.waitFor(taskId, { signal, onUpdate })
    if (task.status === 'completed') return task.result
    return {
      isError: true,
      content: [{ type: 'text', text: task.status === 'failed' ? task.error.message : 'The task was cancelled.' }],
    }
  }

  return {
    client,
    async call(tool, args, signal) {
      // With no output schema: a result that breaks one is the server's real answer.
      const options = { signal, timeout: NO_TIMEOUT_MS, toolDefinition: { ...tool, outputSchema: undefined } }
      const params = { name: tool.name, arguments: args }
      if (mode === 'legacy')
        return tool.execution?.taskSupport === 'required'
          ? asAskedTask(params, options)
          : client.callTool(params, options)
      const outcome = await tasks.callTool(params, options)
      return outcome.kind === 'result' ? outcome.result : resultOf(outcome.task, signal)
    },
  }
}
