// A server outside any scenario, started as a run would start it.
import { randomUUID } from 'node:crypto'
import { mkdtempSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { inOneLine } from '@dsh-chaos/core/internal'
import type { McpServer } from '@dsh-chaos/mcp-proxy/internal'
import type { ScenarioSpec, State } from '@dsh-chaos/report-schema/internal'
import {
  createWorkspace,
  guardFolder,
  layersFor,
  NO_SANDBOX,
  startSandbox,
  prefetch,
  readTemplate,
  removeTree,
  runEnvironment,
  watchProcesses,
  withFiles,
} from '@dsh-chaos/sandbox/internal'
import { connect, type Connection } from './connect.ts'
import { filesReader } from './state-reader.ts'

export interface WorldPlan {
  server: McpServer
  /** What messages call the server. */
  name: string
  /** What `{{dir}}` stands for. */
  dir: string
  /** The folder that the workspace is a copy of. */
  from?: string
  isolated: boolean
  timeoutMs: number
  signal: AbortSignal
  tell(this: void, message: string): void
}

export interface World {
  workspace: string
  signal: AbortSignal
  /** Throws a `StartError`. */
  connect(this: void): Promise<Connection>
  readState(this: void): Promise<State>
}

const fetched = new WeakMap<WorldPlan, Record<string, string>>()

export async function inWorld<T>(
  plan: WorldPlan,
  files: ScenarioSpec['files'],
  work: (world: World) => Promise<T>,
): Promise<T> {
  const { server, name, dir, from, isolated, timeoutMs, signal, tell } = plan
  const [root, marker] = [realpathSync(mkdtempSync(join(tmpdir(), 'dsh-chaos-'))), randomUUID()]
  const [folder, release] = [mkdtempSync(`${root}/`), guardFolder(root)]
  const workspace = join(folder, 'workspace')
  const processes = watchProcesses({ marker, workspace })
  const environment = (env: Record<string, string>, cwd: string): NodeJS.ProcessEnv =>
    runEnvironment({ env, dir, allow: { network: [], write: [], env: [] } }, cwd)
  let sandbox = NO_SANDBOX
  let last: Connection | undefined
  try {
    const template = withFiles(await readTemplate(from ? { from, exclude: [] } : undefined, root, signal), files)
    const copy = createWorkspace(template, workspace, signal)
    await copy.reset()
    if (isolated && 'command' in server) {
      if (!fetched.has(plan)) {
        const cwd = from ?? folder
        const options = { cwd, scratch: root, env: environment({}, cwd), signal, onNotice: tell }
        fetched.set(plan, await prefetch([server.command], options))
      }
      sandbox = await startSandbox({
        layers: layersFor([dir, from ?? dir]),
        writable: [folder],
        scratch: root,
        network: [],
      })
      await sandbox.show(workspace, template)
    }
    const own = environment(fetched.get(plan) ?? {}, workspace)
    const place = { sandbox, workspace, dir, env: { ...own, CHAOS_RUN_ID: marker } }
    const changes = async (): ReturnType<typeof copy.changes> => [
      ...(await copy.changes()),
      ...(await sandbox.caught({ workspace, keepsText: false, signal })),
    ]
    return await work({
      workspace,
      signal,
      connect: async () =>
        (last = await connect(server, place, { name, timeoutMs, signal, noise: tell, problem: tell })),
      readState: filesReader(changes, place, []),
    })
  } finally {
    const limit = sandbox.exceeded()
    if (limit) tell(inOneLine(limit))
    await last?.close()
    await processes.kill()
    await sandbox.close()
    await removeTree(root)
    release()
  }
}
