import { openBridge } from './http-bridge.ts'
import type { Route } from './route.ts'
import { exitWords, startServer } from './server-process.ts'
import type { McpServer, ServerContext } from './servers.ts'
import type { Upstream } from './upstream.ts'

/** A new connection to a server, for a client on stdio. */
export async function openUpstream(
  server: McpServer,
  place: ServerContext,
  route: Route,
  stderr?: NodeJS.WritableStream,
): Promise<Upstream> {
  if ('url' in server) return openBridge(server, route)
  const process = startServer(server, place, stderr)
  void process.exited.then((exit) => route.failed(`it ended with ${exitWords(exit)}`, process.stderr()))
  return process
}
