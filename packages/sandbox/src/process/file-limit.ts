// A process that may write no byte meets the errors of a full disk.
import which from 'which'
import { capture } from './capture.ts'
import { canFindProcesses } from './table.ts'

/** Shell code. A write past the limit then fails, and does not kill the writer. */
export const IGNORE_FILE_LIMIT = "trap '' XFSZ; "

export const canLimitFiles = (): boolean => canFindProcesses && !!which.sync('prlimit', { nothrow: true })

/** Makes the writes of these processes fail, or work again. Those that they start inherit it. */
export async function limitFiles(pids: number[], full: boolean): Promise<void> {
  await Promise.all(pids.map((pid) => capture('prlimit', ['--pid', String(pid), `--fsize=${full ? 0 : 'unlimited'}:`])))
}
