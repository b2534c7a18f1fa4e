import { once } from 'node:events'
import { createPipeline, type ChaosConfig } from '@dsh-chaos/core/internal'
import type { UntimedEvent } from '@dsh-chaos/report-schema/internal'
import { NO_SANDBOX } from '@dsh-chaos/sandbox/internal'
import { openUpstream } from './open.ts'
import { relay } from './relay.ts'
import { createRoute } from './route.ts'
import type { McpServer } from './servers.ts'
import { within } from './within.ts'

const GOODBYE_MS = 5000

export interface Standalone {
  server: McpServer
  config: ChaosConfig
  /** Gets each decision, and each rule that breaks. */
  emit(event: UntimedEvent): void
  signal: AbortSignal
}

interface Ended {
  /** The server's own, if it ended first. */
  exitCode: number
  problems: string[]
}

/** Joins this process's stdio to one server, through the rules, until either side ends. */
export async function proxyStdio({ server, config, emit, signal }: Standalone): Promise<Ended> {
  const { stdin, stdout, stderr } = process
  const place = { sandbox: NO_SANDBOX, workspace: process.cwd(), dir: process.cwd(), env: {} }
  const lifetime = new AbortController()
  const pipeline = createPipeline(config, { emit })
  const name = 'url' in server ? new URL(server.url).host : 'behind the proxy'
  const route = createRoute({ server: name, nameOf: (tool) => tool, pipeline, ...place, disposed: lifetime.signal })
  const upstream = await openUpstream(server, place, route, stderr)
  const relaying = relay({ input: stdin, output: stdout }, upstream, route)
  // A client that has closed its end may still wait for replies, but not for a server that never exits.
  const hungUp = new Promise((resolve) => stdin.once('end', resolve))
    .then(() => pipeline.endTurn(GOODBYE_MS))
    .then(() => within(GOODBYE_MS, relaying))
  await Promise.race([relaying, hungUp, once(signal, 'abort'), once(stdout, 'error')])
  const exit = upstream.output.readableEnded ? await upstream.exited : undefined
  const problems = route.problems()
  lifetime.abort()
  stdin.destroy()
  await upstream.close()
  return { exitCode: exit?.exitCode ?? 0, problems }
}
