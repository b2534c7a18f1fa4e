import { PassThrough } from 'node:stream'
import type { StandIn } from '@dsh-chaos/report-schema/internal'
import type { CallToolResult } from '@modelcontextprotocol/server'
import { MAX_MESSAGE_BYTES } from './messages.ts'
import { callStandIn, type StandInContext } from './stand-in-call.ts'
import type { Upstream } from './upstream.ts'

/** A scenario's `tools` as a server in this process. */
export async function serveStandIns(standIns: StandIn[], context: StandInContext): Promise<Upstream> {
  const { Server, ProtocolError, INVALID_PARAMS } = await import('@modelcontextprotocol/server')
  const { serveStdio, StdioServerTransport } = await import('@modelcontextprotocol/server/stdio')
  const input = new PassThrough()
  const requests = new PassThrough()
  const output = new PassThrough()
  const calls: Promise<unknown>[] = []
  let fullDisk = false
  const tools = standIns.map(({ name, description = name, parameters }) => ({
    name,
    description,
    inputSchema: { type: 'object' as const, properties: {}, ...(parameters ?? { additionalProperties: true }) },
  }))

  function create(): InstanceType<typeof Server> {
    const server = new Server({ name: 'tools', version: '1' }, { capabilities: { tools: {} } })
    server.setRequestHandler('tools/list', () => ({ tools }))
    server.setRequestHandler('tools/call', ({ params }, { mcpReq: { signal } }) => {
      const standIn = standIns.find(({ name }) => name === params.name)
      if (!standIn) throw new ProtocolError(INVALID_PARAMS, `Tool ${params.name} not found`)
      const call = callStandIn(standIn, params.arguments ?? {}, { ...context, fullDisk, signal })
      calls.push(call)
      return call as Promise<CallToolResult>
    })
    return server
  }

  const transport = new StdioServerTransport(requests, output, { maxBufferSize: 2 * MAX_MESSAGE_BYTES })
  const served = serveStdio(create, { transport })
  async function close(): Promise<void> {
    await served.close()
    output.end()
    await Promise.all(calls.splice(0))
  }
  // Calls that are under way when the client hangs up still finish, as those of a real server do.
  input
    .on('end', () => void Promise.all(calls).then(() => setImmediate(() => void close())))
    .pipe(requests, { end: false })
  return {
    input,
    output,
    close,
    kill: close,
    async fillDisk() {
      fullDisk = true
      return async () => void (fullDisk = false)
    },
  }
}
