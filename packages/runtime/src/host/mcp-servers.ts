// Faults on the connection between the host's real MCP client and its server. The client then fails, and reconnects or
// not, as it would in production.
import { ChildProcess } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { isRecord } from '@dsh-chaos/core/internal'
import { familyOf, fillDisk } from '@dsh-chaos/sandbox/internal'
import type { Context } from 'cordis'
import { service } from './services.ts'

/** The config of a row of the host's MCP client. */
export interface ServerConfig {
  serverName: string
  toolCallTimeoutMs?: unknown
  url?: string
  command?: string
  args?: string[]
  env?: Record<string, string>
}

/** Makes a call under some condition. */
export type During = <Result>(call: () => Promise<Result>) => Promise<Result>

/** What can be done to one server. */
export interface Connection {
  /** The call never reaches the server, and its connection is lost. */
  dropped: During
  /** The server forgets the session in which the call is made. `forgot` is not called if there is none. */
  expired?: (forgot: () => void) => During
  onFullDisk?: During
}

export function serverOf(ctx: Context, tool: string): ServerConfig | undefined {
  return [...(service(ctx, 'loader')?.entries() ?? [])]
    .flatMap(({ fiber }) => (isRecord(fiber?.config) ? (fiber.config as unknown as ServerConfig) : []))
    .filter(({ serverName }) => tool.startsWith(`mcp__${serverName}__`))
    .sort((a, b) => b.serverName.length - a.serverName.length)[0]
}

/** A process may end at any moment. */
function unlessGone<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

const procFile = (pid: number | string, name: string): string =>
  unlessGone(() => readFileSync(`/proc/${pid}/${name}`, 'utf8')) ?? ''

/** The server's process and all below it, since `npx` or a shell may stand between. */
function processesOf({ command, args = [], env = {} }: ServerConfig): number[] {
  const handles = (process as unknown as { _getActiveHandles(): unknown[] })._getActiveHandles()
  const started = handles
    .filter((handle) => handle instanceof ChildProcess)
    .filter(({ spawnargs }) => spawnargs.join('\0') === [command, ...args].join('\0'))
    .flatMap(({ pid }) => pid ?? [])
  const family = started.filter((pid) => {
    const variables = procFile(pid, 'environ').split('\0')
    return started.length === 1 || Object.entries(env).every(([name, value]) => variables.includes(`${name}=${value}`))
  })
  return familyOf(family)
}

function overStdio(config: ServerConfig): Connection | string {
  const pids = processesOf(config)
  if (pids.length === 0) return `the server "${config.serverName}" is not running`
  return {
    dropped(call) {
      for (const pid of pids) unlessGone(() => process.kill(pid, 'SIGKILL'))
      return call()
    },
    async onFullDisk(call) {
      const freeDisk = await fillDisk(pids)
      return call().finally(freeDisk)
    },
  }
}

/** Answers a request in the server's place, or with undefined lets it through. */
type Interception = (sessionId: string | null) => Response | undefined

/** The client looks `fetch` up for each request. Returns the undo. */
function intercept(url: string, answer: Interception): () => void {
  const real = globalThis.fetch
  let active = true
  const intercepting: typeof fetch = async (input, init) => {
    const toServer = active && !(input instanceof Request) && input.toString() === new URL(url).href
    return (toServer && answer(new Headers(init?.headers).get('mcp-session-id'))) || real(input, init)
  }
  globalThis.fetch = intercepting
  return () => {
    active = false
    if (globalThis.fetch === intercepting) globalThis.fetch = real
  }
}

const SESSION_NOT_FOUND = { jsonrpc: '2.0', error: { code: -32001, message: 'Session not found' }, id: null }

function overHttp(ctx: Context, url: string): Connection {
  return {
    dropped(call) {
      const undo = intercept(url, () => {
        const cause = Object.assign(new Error('other side closed'), { code: 'UND_ERR_SOCKET' })
        throw new TypeError('fetch failed', { cause })
      })
      return call().finally(undo)
    },
    expired: (forgot) => (call) => {
      let forgotten: string | null | undefined
      const answer: Interception = (sessionId) => {
        if (forgotten === undefined && sessionId !== null) forgot()
        if (forgotten === undefined) forgotten = sessionId
        return sessionId !== null && sessionId === forgotten
          ? Response.json(SESSION_NOT_FOUND, { status: 404 })
          : undefined
      }
      ctx.effect(() => intercept(url, answer))
      return call()
    },
  }
}

/** The connection behind a tool, or why there is none. */
export function connectionOf(ctx: Context, tool: string): Connection | string {
  const config = serverOf(ctx, tool)
  if (!config) return `${tool} is not a tool of an MCP server`
  return config.url ? overHttp(ctx, config.url) : overStdio(config)
}
