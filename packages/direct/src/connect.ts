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
  type Place,
  within,
} from '@dsh-chaos/mcp-proxy/internal'
import type * as Sdk from '@modelcontextprotocol/client'
import { stdioTransport } from './stdio-transport.ts'

const CLIENT = { name: 'dsh-chaos', version: '1' }
/** The scenario's timeout is the only one. */
const NO_TIMEOUT_MS = 2 ** 31 - 1
const MAX_PAGES = 10_000
const GOODBYE_MS = 1000
/** Time for a server that has hung up to exit, so that its exit code can be given. */
const LAST_WORDS_MS = 500

/** The server did not get as far as listing its tools. */
export class StartError extends Error {}

export interface Connection {
  info: { name: string; version: string } | undefined
  tools: ListedTool[]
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

function open(sdk: typeof Sdk, given: McpServer, place: Place, options: ConnectOptions): Opened {
  const server = filledServer(given, place)
  if ('command' in server) {
    const process = startServer(server, place)
    return { transport: stdioTransport(process, options), process }
  }
  const http = new sdk.StreamableHTTPClientTransport(new URL(server.url), { requestInit: { headers: server.headers } })
  return { transport: http, http }
}

function connection(sdk: typeof Sdk, client: Sdk.Client, tools: Sdk.Tool[], { http, process }: Opened): Connection {
  const endSession = async (): Promise<void> =>
    void (await within(GOODBYE_MS, Promise.allSettled([http?.terminateSession()])))
  return {
    info: client.getServerVersion(),
    tools,
    process,
    async call(name, args, signal) {
      // Our own list of tools has no output schemas here: a result that breaks one is the server's real answer.
      const toolDefinition = { ...tools.find((tool) => tool.name === name)!, outputSchema: undefined }
      try {
        const options = { signal, timeout: NO_TIMEOUT_MS, toolDefinition }
        return { result: await client.callTool({ name, arguments: args }, options) }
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
export async function connect(server: McpServer, place: Place, options: ConnectOptions): Promise<Connection> {
  const sdk = await import('@modelcontextprotocol/client')
  const deadline = AbortSignal.timeout(options.timeoutMs)
  const limits = { signal: AbortSignal.any([options.signal, deadline]), timeout: options.timeoutMs }

  async function attempt(mode: 'legacy' | 'auto'): Promise<Connection> {
    let noise: string | undefined
    const opened = open(sdk, server, place, {
      ...options,
      noise: (line) => options.noise((noise ??= noiseWords(options.name, line))),
    })
    const client = new sdk.Client(CLIENT, { versionNegotiation: { mode }, listMaxPages: MAX_PAGES })
    try {
      await client.connect(opened.transport, limits)
      const listed = client.getServerCapabilities()?.tools && (await client.listTools(undefined, limits))
      return connection(sdk, client, listed?.tools ?? [], opened)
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
