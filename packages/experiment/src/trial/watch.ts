// Reads one run's stores, each time as its changes since the run's own start.
import { statSync } from 'node:fs'
import type { Interception, Trial } from '@dsh-chaos/backend/internal'
import { changesBetween, withEdits } from '@dsh-chaos/judge/internal'
import { STATE, type Change, type Clock, type Observation } from '@dsh-chaos/report-schema/internal'
import { yieldToEventLoop, type CommandContext, type Connection } from '@dsh-chaos/sandbox/internal'
import { isInside, placeName, portOf, type Scenario } from '@dsh-chaos/scenario/internal'
import {
  connectionStore,
  openStores,
  readChanges,
  readStateByCommand,
  reportedPath,
  stateChanges,
  type ConnectionStore,
  type ServiceStore,
  type StateReading,
} from '@dsh-chaos/stores/internal'
import type { Workspace } from '@dsh-chaos/workspace/internal'
import type { PreparedScenario } from './prepare.ts'

export interface Watch extends Pick<Trial, 'changes' | 'checkpoint' | 'readStateWith'>, Pick<ConnectionStore, 'apart'> {
  /** The set-up is done, and has left services that work in these folders. */
  setUp(folders: string[], interceptions: Interception[]): void
  /** Takes what there is now for the start. Unless `mayHaveWritten`, the files are known to be the template's. */
  begin(mayHaveWritten: boolean): Promise<void>
  /** As `changes`, without `expect.state`, which may take long to read. */
  quickChanges(this: void): Promise<Change[]>
  isReading(this: void): boolean
  finish(): Promise<Pick<Observation, 'changes' | 'snapshots' | 'clock'>>
}

function addressesSeenElsewhere({ http, agent, spec }: Scenario): string[] {
  const servers = Object.values(spec.mcp).map((server) => (typeof server === 'object' ? server.url : undefined))
  const urls = [...http.map(({ to }) => to), ...servers, 'ready' in agent && agent.ready, spec.provider?.url]
  return urls.flatMap((given) => {
    const url = given && new URL(given)
    return url ? placeName({ host: url.hostname, port: portOf(url) }) : []
  })
}

type Place = CommandContext & Pick<Trial, 'scratch'>

function openConnections(
  scenario: Scenario,
  { sandbox, scratch }: Place,
  hasServices: boolean,
  interceptions: Interception[],
): ConnectionStore {
  const { allow, agent, services } = scenario
  const mayConnect =
    hasServices || allow.network.length > 0 || ('serve' in agent && !!agent.serve) || services.some(({ to }) => to)
  const allowed = allow.write.filter((path) => statSync(path, { throwIfNoEntry: false })?.isSocket())
  const listening = hasServices ? sandbox.unixListeners().filter((path) => !isInside(scratch, path)) : []
  const connections = (): Connection[] =>
    interceptions.reduce((all, one) => one.connections?.(all) ?? all, mayConnect ? sandbox.connections() : [])
  return connectionStore({
    sandbox: { connections },
    seenElsewhere: addressesSeenElsewhere(scenario),
    sockets: [...listening, ...allowed],
  })
}

export function createWatch(prepared: PreparedScenario, workspace: Workspace, place: Place): Watch {
  const { scenario, context, copies } = prepared
  const { sandbox, signal } = place
  const { state } = scenario.spec.expect
  const keepsText = context.options.includeOutput ?? false
  const files = openStores({ workspace, template: copies.template, sandbox, keepsText, signal })
  const from = Date.now()
  const clock = (): Clock => ({ from, to: Date.now(), offsetMinutes: new Date().getTimezoneOffset() })
  const asStateChange = stateChanges(workspace.path)
  const snapshots: Change[][] = []
  /** By path, its latest change, so that one which stays is worked out once. */
  const edited = new Map<string, Change>()
  let connections = openConnections(scenario, place, false, [])
  let services: ServiceStore[] = []
  let serviceFolders: string[] = []
  let start: Change[] = []
  let setUpPaths = new Set<string>()
  let readState = typeof state === 'string' ? () => readStateByCommand(state, place) : undefined
  let lastState: Change[] = []
  let readers = 0

  async function stateNow(read: (() => Promise<StateReading>) | undefined = readState): Promise<Change[]> {
    if (!read) return lastState
    readers++
    const [reading, reached] = await connections.apart(read).finally(() => readers--)
    return (lastState = [asStateChange({ ...reading, reached: typeof state === 'string' ? reached : undefined })])
  }

  /** A database server's own files. What it is asked to do shows in the connections to it. */
  const isPage = ({ path, was, is }: Change): boolean =>
    serviceFolders.some((folder) => path.startsWith(`${folder}/`)) &&
    [was, is].every((side) => !side || side.unit === 'blob' || side.bytes === 0)

  async function readStores(isLast?: boolean): Promise<Change[]> {
    const isTaken = (path: string): boolean => scenario.services.some(({ name }) => name === path)
    const ofFiles = await readChanges(files, isLast)
    return [
      ...ofFiles.map((change) => (isTaken(change.path) ? { ...change, path: `./${change.path}` } : change)),
      ...(await readChanges([connections, ...services], isLast)),
    ]
  }

  async function since(states: Change[], isLast?: boolean): Promise<Change[]> {
    const now = [...(await readStores(isLast)), ...states]
    const changes: Change[] = []
    for (const change of changesBetween(start, now).filter((one) => !isPage(one))) {
      const { path, was, is } = change
      const known = edited.get(path)
      if (!known || known.is?.hash !== is?.hash || known.is?.mode !== is?.mode) {
        await yieldToEventLoop(signal)
        const ignored = !/^(~|\.?\/)/.test(path) && copies.isIgnored((is ?? was)?.hash === 'folder' ? `${path}/` : path)
        edited.set(path, { ...withEdits(change, clock(), setUpPaths.has(path)), ignored })
      }
      changes.push(edited.get(path)!)
    }
    return changes
  }

  const changes = async (): Promise<Change[]> => since(await stateNow())

  return {
    changes,
    quickChanges: () => since(lastState),
    isReading: () => readers > 0,
    apart: (work) => connections.apart(work),
    checkpoint: async (given) => void snapshots.push(given ?? (await changes())),
    setUp(folders, interceptions) {
      connections = openConnections(scenario, place, folders.length > 0, interceptions)
      services = interceptions.flatMap(({ stores = [] }) => stores)
      serviceFolders = folders.map((folder) => reportedPath(folder, workspace.path)).filter(Boolean)
    },
    async begin(mayHaveWritten) {
      const states = await stateNow()
      start = [...(mayHaveWritten || readState ? await readStores() : []), ...states]
      setUpPaths = new Set([STATE, ...start.map(({ path }) => path)])
      // A service may have been started from any folder, such as /tmp, that is not its own.
      serviceFolders = serviceFolders.filter((folder) => !/^[~/]/.test(folder) || setUpPaths.has(folder))
    },
    async readStateWith(read) {
      start = [...start, ...(await stateNow((readState = read)))]
    },
    async finish() {
      const states = typeof state === 'string' ? await stateNow() : lastState
      const last = await since(states, true)
      // A reader that fails just as it did at the start has changed nothing, and its failure must still show.
      const failure = states.filter(({ is }) => is!.failure && !last.some(({ path }) => path === STATE))
      return {
        changes: [...last, ...failure.map(({ path, is }) => ({ path, was: is, is }))],
        snapshots,
        clock: clock(),
      }
    },
  }
}
