import { once } from 'node:events'
import { closeSync, mkdtempSync, openSync, readSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { attempt } from '@dsh-chaos/core/internal'
import type { Records } from '@dsh-chaos/report-schema/internal'
import { asset } from '../assets.ts'
import type { Job, Readers, Rows } from './sqlite-worker.ts'

const HEADER = 'SQLite format 3\0'
/** The files that SQLite keeps beside a database. */
export const SIDE_FILE = /-(wal|shm|journal)$/

export const isDatabase = (file: string): boolean =>
  attempt(() => {
    const descriptor = openSync(file, 'r')
    const start = Buffer.alloc(HEADER.length)
    attempt(() => readSync(descriptor, start))
    closeSync(descriptor)
    return start.toString('latin1') === HEADER
  }) ?? false

const idle: Worker[] = []

async function inWorker<Reader extends keyof Readers>(
  job: Omit<Job, 'copy'> & { reader: Reader },
  signal?: AbortSignal,
): Promise<ReturnType<Readers[Reader]>> {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-chaos-'))
  const worker = idle.pop() ?? new Worker(asset('sqlite-worker.mjs'), { execArgv: [], env: {} })
  let answer: { result: ReturnType<Readers[Reader]>; failure?: string }
  try {
    worker.ref()
    worker.postMessage({ ...job, copy: join(folder, 'db') } satisfies Job)
    ;[answer] = (await once(worker, 'message', { signal })) as [typeof answer]
    worker.unref()
    idle.push(worker)
  } catch (error) {
    await worker.terminate()
    throw error
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
  if (answer.failure !== undefined) throw new Error(answer.failure)
  return answer.result
}

/** The rows of each statement in turn. */
export const query = (file: string, sql: string, signal?: AbortSignal): Promise<Rows> =>
  inWorker({ reader: 'query', file, sql }, signal)

/** Each table's rows. */
export async function readRows(file: string, signal?: AbortSignal): Promise<Records> {
  const tables = await inWorker({ reader: 'tables', file, sql: '' }, signal)
  return Object.fromEntries(tables.map(([name, rows]) => [name, JSON.parse(rows) as string[]]))
}
