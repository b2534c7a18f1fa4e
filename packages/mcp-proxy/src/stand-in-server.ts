import { PassThrough } from 'node:stream'
import type { StandIn } from '@dsh-chaos/report-schema/internal'
import { lineBatches } from './lines.ts'
import {
  asMessage,
  cancelledBy,
  errorFor,
  isStateless,
  isToolCall,
  parseJson,
  resultFor,
  toLine,
  type Message,
  type ToolCall,
} from './messages.ts'
import { callStandIn, type StandInSite } from './stand-in-call.ts'
import type { Upstream } from './upstream.ts'

const STATELESS_REVISION = '2026-07-28'
const NOT_CACHED = { ttlMs: 0, cacheScope: 'private' }

function answer(request: Message, standIns: StandIn[]): Message {
  const capabilities = { tools: {} }
  switch (request.method) {
    case 'initialize': {
      const serverInfo = { name: 'tools', version: '1' }
      return resultFor(request, { protocolVersion: request.params?.protocolVersion, capabilities, serverInfo })
    }
    case 'server/discover':
      return resultFor(request, { supportedVersions: [STATELESS_REVISION], capabilities, ...NOT_CACHED })
    case 'ping':
      return resultFor(request, {})
    case 'tools/list': {
      const tools = standIns.map(({ name, description = name, parameters }) => ({
        name,
        description,
        inputSchema: { type: 'object', properties: {}, ...(parameters ?? { additionalProperties: true }) },
      }))
      return resultFor(request, { tools, ...(isStateless(request) && NOT_CACHED) })
    }
    default:
      return errorFor(request.id, -32601, 'Method not found')
  }
}

/** A scenario's `tools` as a server in this process. It has so little to say that the SDK is not loaded for it. */
export function serveStandIns(standIns: StandIn[], site: StandInSite): Upstream {
  const [input, output] = [new PassThrough(), new PassThrough()]
  const running = new Map<unknown, { cancel: AbortController; ended: Promise<void> }>()
  const send = (message: Message): void => void (output.writable && output.write(toLine(message)))
  let fullDisk = false

  function start(request: ToolCall): void {
    const standIn = standIns.find(({ name }) => name === request.params.name)
    if (!standIn) return send(errorFor(request.id, -32602, `Tool ${request.params.name} not found`))
    const cancel = new AbortController()
    const ended = callStandIn(standIn, request.params.arguments ?? {}, { ...site, fullDisk, signal: cancel.signal })
      .then((result) => result && send(resultFor(request, result)))
      .finally(() => running.delete(request.id))
    running.set(request.id, { cancel, ended })
  }

  async function close(): Promise<void> {
    output.end()
    for (const { cancel } of running.values()) cancel.abort()
    await Promise.all([...running.values()].map(({ ended }) => ended))
  }

  async function serve(): Promise<void> {
    for await (const lines of lineBatches(input)) {
      for (const message of lines.map((line) => asMessage(parseJson(line)))) {
        running.get(cancelledBy(message))?.cancel.abort()
        if (isToolCall(message)) start(message)
        else if (message.method && message.id !== undefined) send(answer(message, standIns))
      }
    }
    await Promise.all([...running.values()].map(({ ended }) => ended))
    output.end()
  }

  void serve()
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
