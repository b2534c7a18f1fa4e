import { existsSync, mkdirSync, realpathSync, statfsSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { removeTree } from '../files/remove.ts'
import { cpuUseIn } from '../process/cpu-use.ts'
import { createRunClock } from '../process/run-clock.ts'
import { NO_SANDBOX, type Sandbox } from '../sandbox.ts'
import { locateIn, touchedPaths, tracesIn, writtenIn } from './caught.ts'
import { folderOnDisk } from './disk.ts'
import { programPath, SetupError, startHolder } from './holder.ts'
import { coverRest, type Layer } from './layers.ts'
import { HARD_LIMITS, watchLimits } from './limits.ts'
import { baseMounts, bind, overlayMounts, layerMounts, OWN, mountTable, type Mount } from './mounts.ts'
import { createNetwork, type Network } from './network.ts'

/** Each lies on top of the earlier ones, and slows them down. */
const MAX_TABLES = 20
const ORIGINALS = `${OWN}/originals`

export interface SandboxPlan {
  layers: Layer[]
  /** What a run really writes to: its own folders, and what the scenario allows. */
  writable: string[]
  /** Folders that we installed, and that nothing writes to. They are read-only with no overlay, which is faster. */
  installed?: string[]
  /** The folder of the command's temporary files. Writes that are caught in it are no part of a run's changes. */
  scratch?: string
  env?: Record<string, string>
  /** For `ownDisk`, which can fill only memory. */
  inMemory?: boolean
  /** The addresses that it may reach. */
  network: string[] | 'all'
}

export interface Isolated extends Sandbox {
  /** Undefined if it has the machine's own. */
  network?: Network
  /** Nothing is left in it of the runs that it has had: no process, no file, no socket. */
  isUntouched?(): boolean
}

/** Inside, a user who is not root would be root. One more namespace gives them their own ids back. */
const ownIds = (): string[] =>
  process.getuid!() === 0
    ? []
    : [programPath('unshare'), `--map-user=${process.getuid!()}`, `--map-group=${process.getgid!()}`, '--']

/** Throws a `SetupError` where the system refuses. */
export async function openSandbox({ scratch, inMemory, ...plan }: SandboxPlan): Promise<Isolated> {
  // A folder may have been removed since the plan was made.
  const layers = plan.layers.filter(({ path }) => existsSync(path))
  const writable = plan.writable.map((path) => realpathSync(path))
  const aside = scratch ? [scratch] : []
  const onDisk = scratch && !inMemory ? folderOnDisk(scratch) : undefined
  const holder = await startHolder(baseMounts(layers, writable, onDisk), plan.network !== 'all')
  const { administer } = holder
  const root = `/proc/${holder.pid}/root`
  const limits = watchLimits(root, onDisk, holder.killAll)
  const nsenter = [...holder.nsenter, '-m', '-p', '-i']
  const overwritten = new Map<string, { own: string; mounted: Promise<void> }>()
  let tables = 0
  let shown = ''
  let atFirst = ''
  let views: Mount[] = []

  function mount(mounts: Mount[]): Promise<void> {
    const table = `${OWN}/mounts-${++tables}`
    writeFileSync(root + table, mountTable(mounts))
    return administer(['mount', '--no-mtab', '--no-canonicalize', '--internal-only', '--all', '--fstab', table])
  }

  function overwrite(file: string, text: string, mode?: number): Promise<void> {
    const own = overwritten.get(file)?.own ?? `${OWN}/file-${overwritten.size}`
    writeFileSync(root + own, text, { mode })
    if (!overwritten.has(file))
      overwritten.set(file, { own, mounted: mount([bind(own, locateIn(root, file).slice(root.length))]) })
    return overwritten.get(file)!.mounted
  }

  /** A folder of the user's that no run needs may be on a file system that takes no overlay. It stays read-only. */
  function unlessOnlyOverlays(error: SetupError): void {
    const device = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.dev
    function isCovered({ path }: Layer): boolean {
      const [inside, outside] = [device(root + path), device(path)]
      return inside !== undefined && outside !== undefined && inside !== outside
    }
    const isReal = (path: string): boolean => statSync(root + path).dev === statSync(path).dev
    if (!layers.some(isCovered) || !writable.every(isReal)) throw error
  }

  const network = plan.network === 'all' ? undefined : createNetwork(holder, overwrite)
  const { listen, connect, route, allow, reach, connections, unixListeners, takeStrays, noteVisit } =
    network ?? NO_SANDBOX
  const sandbox: Isolated = {
    init: holder.pid,
    env: plan.env,
    hasOwnNetwork: !!network,
    clock: createRunClock(cpuUseIn(`${root}/proc`), () => performance.now()),
    network,
    listen,
    connect,
    route,
    allow,
    reach,
    connections,
    unixListeners,
    takeStrays,
    noteVisit,
    overwrite,
    exceeded: limits.exceeded,
    stopKilling: limits.stop,
    async keepOriginals() {
      mkdirSync(root + ORIGINALS)
      await mount([bind('/.', ORIGINALS)])
      return ORIGINALS
    },
    isUntouched: () =>
      !limits.exceeded() &&
      overwritten.size === 0 &&
      layers.length === plan.layers.length &&
      tables < MAX_TABLES &&
      network?.isUsed() === false &&
      tracesIn(root, layers) === atFirst,
    enter: (command, cwd) => [...nsenter, `--wd=${locateIn(root, cwd)}`, '--', ...ownIds(), ...command],
    async show(copy, { from, wholeFolders }) {
      const earlier = views.map(([, target]) => target)
      views = wholeFolders.map((folder) => bind(`${join(copy, folder)}/.`, join(from!, folder)))
      // A new folder may get the inode of one that was removed.
      const now = String(views.map(([source]) => statSync(source)).map(({ ino, birthtimeMs }) => [ino, birthtimeMs]))
      if (now === shown) return
      // Nothing can be mounted on the view of a copy that has since been removed.
      if (earlier.length > 0) await administer(['umount', '-ncil', ...earlier])
      await mount(views)
      shown = now
    },
    locate: (path) => locateIn(root, path),
    // No verdict rests on a run past its limit, and reading all that it wrote would take long.
    caught: async (signal) => ({
      root,
      paths: limits.exceeded() ? [] : touchedPaths(await writtenIn(root, layers, aside, signal)),
    }),
    async undo() {
      const written = await writtenIn(root, layers, aside)
      if (written.some(({ was }) => was)) return false
      writeFileSync(`${root}${OWN}/written`, written.map(({ path }) => path).join('\0'))
      if (written.length > 0) await administer(['xargs', '-0a', `${OWN}/written`, 'rm', '-rf'])
      return written.length === 0 || (await writtenIn(root, layers, aside)).length === 0
    },
    async refresh() {
      const remount = 'for layer; do mount -nci --options-mode ignore -o remount "$layer"; done; :'
      await administer(['sh', '-c', remount, 'sh', ...layers.map(({ path }) => path)])
    },
    async ownDisk(workspace) {
      const layer = { path: workspace, hasMounts: false }
      await mount(layerMounts(root, layer, layers.push(layer) - 1, ''))
      if (views.length > 0) await mount(views)
      const whole = statfsSync(`${root}/run`).blocks
      return (full) => {
        const { blocks, bfree } = statfsSync(`${root}/run`)
        const options = `remount,nr_blocks=${full ? blocks - bfree : whole}`
        return administer(['mount', '-nci', '--options-mode', 'ignore', '-o', options, '/run'])
      }
    },
    async close() {
      limits.close()
      network?.close()
      await holder.close()
      if (onDisk) await removeTree(onDisk)
    },
  }
  try {
    await mount([
      ...HARD_LIMITS,
      ...overlayMounts(root, [...layers, ...coverRest(layers)], writable, plan.installed),
    ]).catch(unlessOnlyOverlays)
    for (const address of plan.network === 'all' ? [] : plan.network) await allow(address)
    atFirst = tracesIn(root, layers)
    return sandbox
  } catch (error) {
    await sandbox.close()
    throw error
  }
}
