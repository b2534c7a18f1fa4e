import { randomBytes } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import type { Context, RunEnvironment } from '@dsh-chaos/backend/internal'
import { InputError } from '@dsh-chaos/core/internal'
import { DEFAULT_OUTPUT, hasServices, type Scenario } from '@dsh-chaos/scenario/internal'
import { bytecodeOf, guardFolder, isSandboxed, removeTree, type Isolated } from '@dsh-chaos/sandbox/internal'
import pLimit, { type LimitFunction } from 'p-limit'
import { markedUnfinished } from './merge/unfinished.ts'
import type { SuiteOptions, Options } from './types.ts'

export const DEFAULT_MODEL_BUDGET = 400

export interface Lease {
  sandbox: Isolated
  /** A run can really write to it. */
  folder: string
  /** With `isClean`, its run ended by itself. */
  giveBack(isClean: boolean): Promise<void>
}

/** What all the runs of one command share. */
export interface RunContext extends Context {
  /** The stem of its reports' names, such as `test-20260101T120000-a1b2c3`. */
  id: string
  options: Options
  output: string
  workers: number
  /** The folder that holds all of its temporary ones. */
  root: string
  /** The environments that are open, which are closed when the command ends. */
  environments: Set<RunEnvironment>
  /** The sandboxes that no run is using, each with what it was set up for. */
  idle: Map<Lease, string>
  /** For each run whose agent is under way: for how long it has had nothing to compute. */
  running: Set<() => number>
  /** Admits one run of a suite's tests per worker. A search paces its own. */
  limit: LimitFunction
}

/** Sorts by time, and is never the same for two commands at once. */
export const newId = (kind: string): string =>
  `${kind}-${new Date().toISOString().replace(/[-:]|\..*/g, '')}-${randomBytes(4).toString('hex')}`

export function outputFolder(given = DEFAULT_OUTPUT): string {
  try {
    mkdirSync(given, { recursive: true })
    accessSync(given, constants.W_OK)
    // Any other folder may hold files of the user's.
    const ignores = join(given, '.gitignore')
    if (basename(resolve(given)) === basename(DEFAULT_OUTPUT) && !existsSync(ignores)) writeFileSync(ignores, '*\n')
    return resolve(given)
  } catch (error) {
    const problem = `${given} cannot be used for reports: ${(error as Error).message}`
    throw new InputError('--output', problem, 'name a folder that you can write')
  }
}

export function assertInteger(name: string, value: number | undefined, least: number, most = Infinity): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return
  const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`
  throw new InputError(name, `${value} is out of range`, `give a whole number ${range}`)
}

/** Whether nothing may run beside this scenario's runs, which share a service or a file. */
export function runsAlone({ allow, spec, http, services }: Scenario, { isolated }: RunContext): boolean {
  // Their proxies would be on the same ports.
  if (http.length + services.length > 0 && (!isolated || allow.network === 'all')) return true
  return !spec.parallel && (allow.network.length + allow.write.length > 0 || (hasServices({ spec, http }) && !isolated))
}

export async function withContext<T>(
  kind: string,
  options: Options & Pick<Context, 'lasting'> & Pick<SuiteOptions, 'shard'> & { writesReports?: boolean },
  work: (context: RunContext) => Promise<T>,
): Promise<T> {
  options.signal?.throwIfAborted()
  assertInteger('workers', options.workers, 1, 256)
  assertInteger('model budget', options.modelBudget, 0)
  const isolated = await isSandboxed(options.sandbox)
  const environments = new Set<RunEnvironment>()
  const idle = new Map<Lease, string>()
  const output =
    options.writesReports === false ? resolve(options.output ?? DEFAULT_OUTPUT) : outputFolder(options.output)
  const workers = options.workers ?? Math.min(availableParallelism(), 8)
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-chaos-')))
  const tempFolder = (): string => mkdtempSync(`${root}/`)
  const lifetime = new AbortController()
  const signal = AbortSignal.any([lifetime.signal, ...(options.signal ? [options.signal] : [])])
  setMaxListeners(0, signal)
  const budget = { dir: tempFolder(), calls: options.modelBudget ?? DEFAULT_MODEL_BUDGET }
  const release = guardFolder(root)
  try {
    const context: RunContext = {
      id: newId(kind),
      options,
      signal,
      output,
      budget,
      workers,
      isolated,
      root,
      environments,
      idle,
      running: new Set(),
      limit: pLimit(workers),
      tempFolder,
      lasting: options.lasting,
    }
    return await markedUnfinished(output, options.shard, () => work(context))
  } finally {
    lifetime.abort()
    await Promise.all([...environments, ...[...idle.keys()].map(({ sandbox }) => sandbox)].map((open) => open.close()))
    await Promise.all([root, bytecodeOf(root)].map(removeTree))
    release()
  }
}

/** Agents that the commands in `work` keep running are then ended only when it ends. They must use these `options`. */
export function keepingAgents<T>(options: Options, work: () => Promise<T>): Promise<T> {
  return withContext('kept', options, (lasting) => {
    Object.assign(options, { lasting })
    return work()
  })
}
