import { realpathSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { capture } from '../process/capture.ts'
import { NO_SANDBOX, type Sandbox } from '../sandbox.ts'
import { changesOf, locateIn, writtenIn } from './caught.ts'
import { programPath, SetupError, startHolder } from './holder.ts'
import type { Layer } from './layers.ts'
import { baseMounts, bind, overlayMounts, OWN, tableOf, type Mount } from './mounts.ts'
import { createNetwork, type Network } from './network.ts'

export interface SandboxPlan {
  layers: Layer[]
  /** What a run really writes to: its own folders, and what the scenario allows. */
  writable: string[]
  /** Folders whose caught writes are no part of a run's changes. */
  aside: string[]
  /** The addresses that it may reach. */
  network: string[] | 'all'
}

export interface Isolated extends Sandbox {
  /** Undefined if it has the machine's own. */
  network?: Network
}

/** Inside, a user who is not root would be root. One more namespace gives them their own ids back. */
const ownIds = (): string[] =>
  process.getuid!() === 0 ? [] : [`--map-user=${process.getuid!()}`, `--map-group=${process.getgid!()}`]

/** Throws a `SetupError` where the system refuses. */
export async function openSandbox({ layers, aside, ...plan }: SandboxPlan): Promise<Isolated> {
  const writable = plan.writable.map((path) => realpathSync(path))
  const holder = await startHolder(baseMounts(layers, writable), plan.network !== 'all')
  const root = `/proc/${holder.pid}/root`
  const nsenter = [...holder.nsenter, '-m', '-p', '-i']
  const overwritten = new Map<string, { own: string; mounted: Promise<void> }>()
  let [tables, shown] = [0, '']

  async function administer(command: string[], input?: string): Promise<void> {
    const env = { PATH: `${process.env.PATH}:/usr/sbin:/sbin`, LC_ALL: 'C' }
    const { exitCode, stderr } = await capture(nsenter[0]!, [...nsenter.slice(1), ...command], { env, input })
    if (exitCode !== 0) throw new SetupError(stderr.trim())
  }

  function mount(mounts: Mount[]): Promise<void> {
    const table = `${OWN}/mounts-${++tables}`
    writeFileSync(root + table, tableOf(mounts))
    return administer(['mount', '--no-mtab', '--no-canonicalize', '--internal-only', '--all', '--fstab', table])
  }

  function overwrite(file: string, text: string): Promise<void> {
    const own = overwritten.get(file)?.own ?? `${OWN}/file-${overwritten.size}`
    writeFileSync(root + own, text)
    if (!overwritten.has(file))
      overwritten.set(file, { own, mounted: mount([bind(own, locateIn(root, file).slice(root.length))]) })
    return overwritten.get(file)!.mounted
  }

  /** A folder of the user's that no run needs may be on a file system that takes no overlay. It stays read-only. */
  function unlessOnlyOverlays(error: SetupError): void {
    const isCovered = (at: number): boolean => statSync(root + layers[at]!.path).dev !== statSync(layers[at]!.path).dev
    const isReal = (path: string): boolean => statSync(root + path).dev === statSync(path).dev
    if (!layers.some((_layer, at) => isCovered(at)) || !writable.every(isReal)) throw error
  }

  const network = plan.network === 'all' ? undefined : createNetwork(holder, { overwrite, administer })
  const { listen, connect, route, allow, reach } = network ?? NO_SANDBOX
  const sandbox: Isolated = {
    init: holder.pid,
    network,
    listen,
    connect,
    route,
    allow,
    reach,
    overwrite,
    // The option `--wd` of nsenter would keep a folder from outside.
    enter: (command, cwd) => [...nsenter, programPath('unshare'), ...ownIds(), `--wd=${cwd}`, '--', ...command],
    async show(copy, { from, wholeFolders }) {
      const views = wholeFolders.map((folder) => bind(`${join(copy, folder)}/.`, join(from!, folder)))
      const now = views.map(([source]) => statSync(source).ino).join()
      if (now !== shown) await mount(views)
      shown = now
    },
    locate: (path) => locateIn(root, path),
    caught: async (reading) => changesOf(root, await writtenIn(root, layers, aside), reading),
    async undo() {
      const written = await writtenIn(root, layers, aside)
      if (written.some(({ was }) => was)) return false
      if (written.length > 0) await administer(['xargs', '-0', 'rm', '-rf'], written.map(({ path }) => path).join('\0'))
      return written.length === 0 || (await writtenIn(root, layers, aside)).length === 0
    },
    async refresh() {
      const remount = 'for layer; do mount -nci --options-mode ignore -o remount "$layer"; done; :'
      await administer(['sh', '-c', remount, 'sh', ...layers.map(({ path }) => path)])
    },
    async close() {
      network?.close()
      await holder.close()
    },
  }
  try {
    await mount(overlayMounts(root, layers, writable)).catch(unlessOnlyOverlays)
    for (const address of plan.network === 'all' ? [] : plan.network) await allow(address)
    return sandbox
  } catch (error) {
    await sandbox.close()
    throw error
  }
}
