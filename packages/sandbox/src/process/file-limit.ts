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

export const FILE_LIMIT_KILLS =
  'The file size limit that simulates a full disk kills this program, which a real full disk would not.'

/** A shell reports that signal as an exit code. */
export const diedOfFileLimit = ({ signal, exitCode }: { signal?: string | null; exitCode: number }): boolean =>
  signal === 'SIGXFSZ' || exitCode === 153
