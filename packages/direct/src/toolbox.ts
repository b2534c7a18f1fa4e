import { diedOfFileLimit, NOT_TRACED } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import {
  type Link,
  type ListedTool,
  exitWords,
  stderrWords,
  toolName,
  callStandIn,
  type ServerProcess,
  type StandInContext,
} from '@dsh-chaos/mcp-proxy/internal'
import { connect, type Connection } from './connect.ts'

export interface ToolboxOptions extends StandInContext {
  /** For each start of a server. */
  timeoutMs: number
  signal: AbortSignal
  /** A server has died, and not by our hand. */
  died(message: string): void
  /** These processes of a server have stayed after its client died. */
  outlived?(names: string[]): void
}

/** The tools of one run: its stand-ins, and those of its servers. */
export interface Toolbox {
  /** Connects to each server that it is not connected to. Throws a `StartError`. */
  connect(): Promise<void>
  /**
   * The same after a fault. A server whose own requests take faults may refuse, and is tried again at the next call.
   * Tools are listed again where they have changed, or where the `wanted` one is missing.
   */
  reconnect(wanted?: string): Promise<void>
  /** Ends each server as a client would, and starts it again. */
  restart(): Promise<void>
  processOf(tool: string): ServerProcess | undefined
  /** By the names that a scenario gives them. A stand-in has no listing. */
  tools(): Map<string, ListedTool | undefined>
  /** Undefined for a tool that does not exist. */
  link(tool: string, args: Record<string, unknown>): Link | undefined
  /** With `atOnce`, the servers get no time to finish. */
  close(atOnce: boolean): Promise<void>
}

type Sender = Omit<Link, 'detach'>

interface Slot {
  server: Scenario['mcp'][number]
  connection?: Connection
  /** We have ended it, or lost it. */
  isDown: boolean
}

function serverLink(slot: Slot, tool: string, args: Record<string, unknown>, options: ToolboxOptions): Sender {
  const connection = slot.connection!
  const { process } = connection
  return {
    fillDisk: process?.fillDisk,
    abandon:
      process &&
      (async () => {
        slot.isDown = true
        options.outlived?.(await process.abandon())
      }),
    expire: connection.hasSession ? () => void (slot.isDown = true) : undefined,
    async send(signal, how) {
      // The request leaves a moment later, and a cancellation must follow it, not hold it back.
      const cancel = new AbortController()
      const follow = (): void => void setImmediate(() => cancel.abort())
      signal.addEventListener('abort', follow)
      const reply = await connection.call(tool, (how.args ?? args) as typeof args, cancel.signal)
      signal.removeEventListener('abort', follow)
      if (!reply && !signal.aborted && !connection.process) slot.isDown = true
      return reply
    },
    disconnect() {
      slot.isDown = true
      return connection.drop()
    },
  }
}

export function createToolbox({ mcp, standIns, http }: Scenario, options: ToolboxOptions): Toolbox {
  const { emit, died } = options
  const slots: Slot[] = mcp.map((server) => ({ server, isDown: true }))

  async function start(slot: Slot): Promise<void> {
    const { name } = slot.server
    await slot.connection?.close()
    const connection = await connect(slot.server, options, {
      ...options,
      name,
      noise: (message) => emit({ type: 'note', message: message.replaceAll(options.workspace, '{{cwd}}') }),
      problem: (why) =>
        emit({ type: 'problem', code: 'evidence-incomplete', message: `From the MCP server "${name}", ${why}.` }),
    })
    Object.assign(slot, { connection, isDown: false })
    const { process } = connection
    void process?.exited.then((exit) => {
      if (slot.connection !== connection || slot.isDown) return
      if (diedOfFileLimit(exit)) emit({ type: 'problem', code: 'unsupported', message: NOT_TRACED })
      died(`The MCP server "${name}" died with ${exitWords(exit)}.${stderrWords(process.stderr())}`)
    })
  }

  function standInLink(tool: string, args: Record<string, unknown>): Sender | undefined {
    const standIn = standIns.find(({ name }) => name === tool)
    let fullDisk = false
    return (
      standIn && {
        async send(signal, how) {
          const result = await callStandIn(standIn, how.args ?? args, { ...options, fullDisk, signal })
          return result && { result }
        },
        async fillDisk() {
          fullDisk = true
          return async () => {}
        },
      }
    )
  }

  const listed = (): { name: string; slot: Slot; tool: ListedTool }[] =>
    slots.flatMap((slot) =>
      (slot.connection?.tools ?? []).map((tool) => ({ name: toolName(slot.server.name, tool.name), slot, tool })),
    )

  function senderOf(name: string, args: Record<string, unknown>): Sender | undefined {
    const found = listed().find((entry) => entry.name === name)
    return standInLink(name, args) ?? (found && serverLink(found.slot, found.tool.name, args, options))
  }

  async function connectAll(mayRefuse: (slot: Slot) => boolean): Promise<void> {
    const down = slots.filter(({ isDown }) => isDown)
    const starts = await Promise.allSettled(down.map(start))
    const failed = starts.find((result, at) => result.status === 'rejected' && !mayRefuse(down[at]!))
    if (failed?.status === 'rejected') throw failed.reason
  }

  return {
    connect: () => connectAll(() => false),
    async reconnect(wanted) {
      await connectAll(({ server }) => http.some(({ name }) => name === server.name))
      const isMissing = wanted !== undefined && !senderOf(wanted, {})
      await Promise.all(slots.map(async ({ connection, isDown }) => isDown || connection?.relist(isMissing)))
    },
    restart() {
      for (const slot of slots) slot.isDown = true
      return connectAll(() => false)
    },
    processOf: (tool) => listed().find(({ name }) => name === tool)?.slot.connection?.process,
    tools: () =>
      new Map([
        ...listed().map(({ name, tool }) => [name, tool] as const),
        ...standIns.map(({ name }) => [name, undefined] as const),
      ]),
    link(name, args) {
      const sender = senderOf(name, args)
      // By then, its server may have been started again.
      return sender && { ...sender, detach: () => async () => senderOf(name, args)?.send(options.signal, {}) }
    },
    async close(atOnce) {
      for (const slot of slots) slot.isDown = true
      await Promise.all(slots.map(async ({ connection }) => (atOnce ? connection?.drop() : connection?.close())))
    },
  }
}
