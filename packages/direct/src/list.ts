import { mkdtempSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { randomUUID } from 'node:crypto'
import { HostError, InputError } from '@dsh-chaos/core/internal'
import {
  createWorkspace,
  isSandboxed,
  knownSecrets,
  layersFor,
  masker,
  NO_SANDBOX,
  openSandbox,
  prefetch,
  readTemplate,
  removeTree,
  runEnvironment,
  secretsIn,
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
  sandbox?: boolean | 'if-possible'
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
export async function listServer(given: string, options: ListOptions): Promise<Listing> {
  const { dir, timeoutMs, signal, onNotice } = options
  const { server, needsCopy } = serverAt(given.trim(), dir)
  const mask = masker([...knownSecrets({}, []), ...secretsIn([given])])
  const isolated = 'command' in server && (await isSandboxed(options.sandbox))
  const [folder, marker] = [realpathSync(mkdtempSync(join(tmpdir(), 'dsh-chaos-'))), randomUUID()]
  const workspace = join(folder, 'workspace')
  const processes = watchProcesses({ marker, workspace })
  let sandbox = NO_SANDBOX
  const tell = (message: string): void => onNotice?.(mask(message))
  try {
    const template = await readTemplate(needsCopy ? { from: process.cwd(), exclude: [] } : undefined, folder, signal)
    await createWorkspace(template, workspace, signal).reset()
    const env = isolated
      ? await prefetch([given], { cwd: template.from ?? folder, scratch: folder, env: {}, signal, onNotice })
      : {}
    if (isolated) sandbox = await openSandbox({ layers: layersFor([dir]), writable: [folder], aside: [], network: [] })
    const own = runEnvironment({ env, dir, allow: { network: [], write: [], env: [] } }, workspace)
    const place = { sandbox, workspace, dir, env: { ...own, CHAOS_RUN_ID: marker } }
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
    await sandbox.close()
    await removeTree(folder)
  }
}
