import { randomBytes } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { accessSync, constants, mkdirSync, mkdtempSync, realpathSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { InputError } from '@dsh-chaos/core/internal'
import { findHost, type Budget, type Host } from '@dsh-chaos/host/internal'
import { removeTree } from '@dsh-chaos/workspace/internal'
import pLimit, { type LimitFunction } from 'p-limit'
import type { Options } from './types.ts'

export const DEFAULT_OUTPUT = '.dsh-chaos'
export const DEFAULT_MODEL_BUDGET = 400

/** What all the runs of one command share. */
export interface Job {
  /** The stem of its reports' names, such as `test-20260101T120000-a1b2c3`. */
  id: string
  options: Options
  /** Fires when the caller cancels, and when the job ends. */
  signal: AbortSignal
  host: Host
  output: string
  budget: Budget
  workers: number
  /** Admits one cold run per worker. */
  limit: LimitFunction
  /** A new private folder, gone when the job ends. */
  tempFolder(): string
}

/** Sorts by time, and is never the same for two commands at once. */
export const newId = (kind: string): string =>
  `${kind}-${new Date().toISOString().replace(/[-:]|\..*/g, '')}-${randomBytes(4).toString('hex')}`

export function outputFolder(given = DEFAULT_OUTPUT): string {
  try {
    mkdirSync(given, { recursive: true })
    accessSync(given, constants.W_OK)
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

/** Waits for all the work even if some fails, so that nothing is still running when its folders are removed. */
export async function allDone<T>(work: Promise<T>[]): Promise<T[]> {
  const results = await Promise.allSettled(work)
  return results.map((result) => {
    if (result.status === 'rejected') throw result.reason
    return result.value
  })
}

export async function withJob<T>(kind: string, options: Options, work: (job: Job) => Promise<T>): Promise<T> {
  options.signal?.throwIfAborted()
  assertInteger('workers', options.workers, 1, 256)
  assertInteger('model budget', options.modelBudget, 0)
  const output = outputFolder(options.output)
  const host = await findHost(options)
  const workers = options.workers ?? Math.min(availableParallelism(), 8)
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-chaos-')))
  const tempFolder = (): string => mkdtempSync(`${root}/`)
  const lifetime = new AbortController()
  const signal = AbortSignal.any([lifetime.signal, ...(options.signal ? [options.signal] : [])])
  setMaxListeners(0, signal)
  const budget = { dir: tempFolder(), calls: options.modelBudget ?? DEFAULT_MODEL_BUDGET }
  try {
    return await work({
      id: newId(kind),
      options,
      signal,
      host,
      output,
      budget,
      workers,
      limit: pLimit(workers),
      tempFolder,
    })
  } finally {
    lifetime.abort()
    await removeTree(root)
  }
}
