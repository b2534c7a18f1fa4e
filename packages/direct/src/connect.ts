import { cut, seconds } from '@dsh-chaos/core/internal'
import {
  describeError,
  errorFor,
  type ListedTool,
  type Message,
  exitWords,
  startServer,
  type ServerProcess,
  filledServer,
  notStarted,
  type McpServer,
  type ServerContext,
  within,
} from '@dsh-chaos/mcp-proxy/internal'
import { ServiceError } from '@dsh-chaos/sandbox/internal'
import type * as Sdk from '@modelcontextprotocol/client'
import { createClient, type Client } from './client.ts'
import { stdioTransport } from './stdio-transport.ts'

const RELIST_MS = 10_000
const GOODBYE_MS = 1000
/** Time for a server that has hung up to exit, so that its exit code can be given. */
const LAST_WORDS_MS = 500

/** The server did not get as far as listing its tools. */
export class StartError extends ServiceError {}

export interface Connection {
  info: { name: string; version: string } | undefined
  tools: ListedTool[]
  /** Lists the tools again, if the server has said that they changed, or `anyway`. */
  relist(anyway: boolean): Promise<void>
  /** Of a server on stdio. */
  process?: ServerProcess
  /** Undefined if the connection is lost, or the call is cancelled. */
  call(name: string, args: Record<string, unknown>, signal: AbortSignal): Promise<Message | undefined>
  /** Kills the server, or drops the connection to it. */
  drop(): Promise<void>
  hasSession: boolean
  close(): Promise<void>
}

export interface ConnectOptions {
  name: string
  timeoutMs: number
  signal: AbortSignal
  /** Hears, in a sentence, that the server has written other text than messages to stdout. */
  noise(message: string): void
  problem(why: string): void
}

const noiseWords = (name: string, line: string): string =>
  `The MCP server "${name}" writes other text than messages to stdout, which breaks some clients: ${line}`

interface Opened {
  transport: Sdk.Transport
  http?: Sdk.StreamableHTTPClientTransport
  process?: ServerProcess
}

function open(sdk: typeof Sdk, server: McpServer, place: ServerContext, options: ConnectOptions): Opened {
  if ('command' in server) {
    const process = startServer(server, place)
    return { transport: stdioTransport(process, options), process }
  }
  const http = new sdk.StreamableHTTPClientTransport(new URL(server.url), { requestInit: { headers: server.headers } })
  return { transport: http, http }
}

async function connection(
  sdk: typeof Sdk,
  { client, call }: Client,
  { http, process }: Opened,
  limits: Sdk.RequestOptions,
): Promise<Connection> {
  let tools: Sdk.Tool[] = []
  let isStale = false
  async function list(options: Sdk.RequestOptions): Promise<void> {
    isStale = false
    if (client.getServerCapabilities()?.tools)
      ({ tools } = await client.listTools(undefined, { ...options, cacheMode: 'bypass' }))
  }
  client.setNotificationHandler('notifications/tools/list_changed', () => void (isStale = true))
  await list(limits)
  const endSession = async (): Promise<void> =>
    void (await within(GOODBYE_MS, Promise.allSettled([http?.terminateSession()])))
  return {
    info: client.getServerVersion(),
    get tools() {
      return tools
    },
    relist: async (anyway) => (isStale || anyway ? list({ timeout: RELIST_MS }).catch(() => {}) : undefined),
    process,
    async call(name, args, signal) {
      try {
        return {
          result: await call(
            tools.find((tool) => tool.name === name)!,
            args,
            signal,
          ),
        }
      } catch (error) {
        if (error instanceof sdk.ProtocolError) return errorFor(null, error.code, error.message)
        if (error instanceof sdk.SdkHttpError) return errorFor(null, error.data.status, error.message)
        // Its exit says why, and must be known before the run goes on.
        if (process && !signal.aborted && !client.transport) await within(LAST_WORDS_MS, process.exited)
        const malformed = error instanceof sdk.SdkError && error.code === sdk.SdkErrorCode.InvalidResult
        return malformed ? errorFor(null, sdk.INTERNAL_ERROR, error.message) : undefined
      }
    },
    drop: () => process?.kill() ?? client.close(),
    hasSession: http?.sessionId !== undefined,
    async close() {
      await (process?.close() ?? endSession())
      await client.close()
    },
  }
}

async function whyNotStarted(
  error: unknown,
  late: boolean,
  { process }: Opened,
  { name, timeoutMs }: ConnectOptions,
): Promise<string> {
  const exited = !late && process && (await within(LAST_WORDS_MS, process.exited))
  const why = exited
    ? `it ended with ${exitWords(await process.exited)}`
    : late
      ? `it gave no answer to \`initialize\` and \`tools/list\` within ${seconds(timeoutMs)}`
      : cut(describeError(error), 500)
  return notStarted(name, why, process?.stderr())
}

/** Starts a server or connects to it, and lists its tools. Throws a `StartError`. */
export async function connect(given: McpServer, place: ServerContext, options: ConnectOptions): Promise<Connection> {
  const server = filledServer(given, place)
  const sdk = await import('@modelcontextprotocol/client')
  const deadline = AbortSignal.timeout(options.timeoutMs)
  const limits = { signal: AbortSignal.any([options.signal, deadline]), timeout: options.timeoutMs }

  async function attempt(mode: 'legacy' | 'auto'): Promise<Connection> {
    let noise: string | undefined
    const opened = open(sdk, server, place, {
      ...options,
      noise: (line) => options.noise((noise ??= noiseWords(options.name, line))),
    })
    const own = await createClient(server, place, mode)
    const { client } = own
    try {
      await client.connect(opened.transport, limits)
      return await connection(sdk, own, opened, limits)
    } catch (error) {
      const refused =
        (error instanceof sdk.ProtocolError || error instanceof sdk.SdkHttpError) && !limits.signal.aborted
      const retries = mode === 'legacy' && refused && !client.getServerVersion()
      const why = retries ? '' : await whyNotStarted(error, deadline.aborted, opened, options)
      await Promise.all([opened.process?.kill(), client.close()])
      if (retries) return attempt('auto')
      throw new StartError(noise ? `${why} ${noise}` : why)
    }
  }

  // `initialize` comes first, since some servers die of any request before it. One that refuses it is asked what it speaks.
  return attempt('legacy')
}
