import { mkdtempSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { randomUUID } from 'node:crypto'
import { HostError } from '@dsh-chaos/backend/internal'
import { InputError } from '@dsh-chaos/core/internal'
import {
  createWorkspace,
  knownSecrets,
  masker,
  readTemplate,
  removeTree,
  runEnvironment,
  watchProcesses,
} from '@dsh-chaos/sandbox/internal'
import type { McpServer } from '@dsh-chaos/mcp-proxy/internal'
import { connect, StartError } from './connect.ts'
import { portableCommand } from './portable-command.ts'
import type { Listing } from './starter.ts'

export interface ListOptions {
  /** The folder of the scenario that is to be written. */
  dir: string
  timeoutMs: number
  signal: AbortSignal
  onNotice?(message: string): void
}

function serverAt(given: string, dir: string): { server: McpServer; needsCopy: boolean } {
  if (!/^\w+:\/\/\S*$/.test(given)) {
    const { command, needsCopy } = portableCommand(given, process.cwd(), dir)
    return { server: { command }, needsCopy }
  }
  if (/^https?:/.test(given) && URL.canParse(given)) return { server: { url: given }, needsCopy: false }
  throw new InputError(
    '--mcp',
    `${given} is not an HTTP URL`,
    'give a URL that starts with http:// or https://, or a command',
  )
}

/** Starts a server as a run would, from a command or a URL as it was typed, and lists its tools. It calls none. */
export async function listServer(given: string, { dir, timeoutMs, signal, onNotice }: ListOptions): Promise<Listing> {
  const { server, needsCopy } = serverAt(given.trim(), dir)
  const mask = masker(knownSecrets({}, []))
  const [workspace, marker] = [realpathSync(mkdtempSync(join(tmpdir(), 'dsh-chaos-'))), randomUUID()]
  const processes = watchProcesses({ marker, workspace })
  const place = { workspace, dir, env: { ...runEnvironment({ env: {}, dir }, workspace), CHAOS_RUN_ID: marker } }
  const tell = (message: string): void => onNotice?.(mask(message))
  try {
    const template = await readTemplate(needsCopy ? { from: process.cwd(), exclude: [] } : undefined, workspace, signal)
    await createWorkspace(template, workspace, signal).reset()
    const { info, tools, close } = await connect(server, place, {
      name: given,
      timeoutMs,
      signal,
      noise: tell,
      problem: tell,
    })
    await close()
    return { server, info, tools, workspace: needsCopy ? relative(dir, process.cwd()) || '.' : undefined }
  } catch (error) {
    if (!(error instanceof StartError)) throw error
    const fix =
      'url' in server
        ? 'check that it is running, and that this is the URL of its streamable HTTP endpoint'
        : 'check that the command speaks MCP on stdio. It starts in a new folder, so give the whole path of each file that it needs'
    throw new HostError(mask(error.message), fix)
  } finally {
    await processes.kill()
    await removeTree(workspace)
  }
}
