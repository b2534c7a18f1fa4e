import { CANCELLED, isRecord, wait, type Pipeline } from '@dsh-chaos/core/internal'
import { attemptOn, type Link } from './attempt.ts'
import { errorFor, type ListedTool, type Message, type ToolCall } from './messages.ts'
import { EXPIRED, NO_REPLY, resultCodec } from './results.ts'
import { notStarted } from './servers.ts'
import { within } from './within.ts'

export const BATCHED = 'a tool call came in a JSON-RPC batch, which is passed on unseen'

/** How long the calls that are still open at the end of a run have to land. */
const LANDING_MS = 1000

export interface RouteOptions {
  server: string
  /** What rules call one of the server's tools. */
  nameOf(tool: string): string
  pipeline: Pick<Pipeline, 'run'>
  workspace: string
  disposed: AbortSignal
}

/** What all the connections to one server share. It outlives them, since agents restart their servers. */
export interface Route {
  /** Takes a call through the rules. Undefined if the client is to get no reply. */
  call(request: ToolCall, signal: AbortSignal, link: Link): Promise<Message | undefined>
  /** Adds to `holds` a promise that settles when the function that it gives has made the call, or the run is over. */
  keepOpen<T>(holds: Promise<unknown>[], send: () => Promise<T>): () => Promise<T>
  /** Takes note of a reply to `tools/list`. */
  listed(reply: Message): void
  answered(): void
  /** A connection failed or ended. That is a problem only if the server never answers. */
  failed(why: string, stderr?: string): void
  problem(why: string): void
  tools(): string[]
  problems(): string[]
  /** Waits a moment for the calls that are open. */
  idle(): Promise<void>
}

export function createRoute({ server, nameOf, pipeline, workspace, disposed }: RouteOptions): Route {
  const tools = new Map<string, ListedTool>()
  const problems = new Set<string>()
  const open = new Set<Promise<unknown>>()
  let answered = false
  let calls = 0
  let failure: string | undefined

  async function call(request: ToolCall, signal: AbortSignal, link: Link): Promise<Message | undefined> {
    const { name, arguments: args = {} } = request.params
    const tool = nameOf(name)
    const codec = resultCodec(tool, tools.get(name))
    const attempt = attemptOn(link, codec, { signal, disposed, workspace })
    const outcome = await pipeline
      .run({ target: 'tool', tool, args, callId: `${server}-${++calls}`, workspace }, attempt)
      .finally(attempt.release)
    const silent = outcome === EXPIRED || outcome === NO_REPLY || (outcome === CANCELLED && signal.aborted)
    return silent ? undefined : codec.toReply(request, outcome)
  }

  const problem = (why: string): void => void problems.add(`Between the client and the MCP server "${server}", ${why}.`)

  return {
    async call(request, signal, link) {
      const reply = call(request, signal, link).catch((error: unknown) => {
        problem(`a call could not be handled: ${(error as Error).message}`)
        return errorFor(request.id, -32603, (error as Error).message)
      })
      open.add(reply)
      return reply.finally(() => open.delete(reply))
    },
    keepOpen(holds, send) {
      const sent = new AbortController()
      holds.push(wait(Infinity, sent.signal, disposed))
      return () => send().finally(() => sent.abort())
    },
    listed({ result }) {
      const listed = Array.isArray(result?.tools) ? result.tools.filter(isRecord) : []
      for (const tool of listed) tools.set(String(tool.name), tool as unknown as ListedTool)
    },
    answered: () => void (answered = true),
    failed: (why, stderr) => void (failure ??= notStarted(server, why, stderr)),
    problem,
    tools: () => [...tools.keys()].map(nameOf),
    problems: () => [...(failure && !answered ? [failure] : []), ...problems],
    idle: async () => void (await within(LANDING_MS, Promise.all(open))),
  }
}
