import { parseJson } from '@dsh-chaos/core/internal'
import { lineBatches, asMessage, toLine, type Upstream } from '@dsh-chaos/mcp-proxy/internal'
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client'

export interface Listeners {
  /** A line on stdout that is no message. */
  noise(line: string): void
  problem(why: string): void
}

/**
 * The SDK's own transport starts the server itself, and could not then kill it with its wrappers, limit its writes, or
 * tell its other output from a message. Closing this one leaves the process to its owner.
 */
export function stdioTransport(server: Upstream, { noise, problem }: Listeners): Transport {
  async function read(): Promise<void> {
    for await (const lines of lineBatches(server.output)) {
      for (const line of lines) {
        const message = asMessage(parseJson(line))
        if (message.jsonrpc === '2.0') transport.onmessage?.(message as JSONRPCMessage)
        else if (line.toString().trim()) noise(line.toString().trim())
      }
    }
  }
  const transport: Transport = {
    async start() {
      void read()
        .catch((error: Error) => problem(error.message))
        .then(() => transport.onclose?.())
    },
    send: async (message) => void server.input.write(toLine(message)),
    close: async () => transport.onclose?.(),
  }
  return transport
}
