import { readFileSync } from 'node:fs'
import { capture, listPids } from '@dsh-chaos/sandbox/internal'

function groupOf(pid: number): number | undefined {
  try {
    const [, state, group] = /^.*\) (\S) \d+ (\d+) /s.exec(readFileSync(`/proc/${pid}/stat`, 'latin1')) ?? []
    return state === 'Z' ? undefined : Number(group)
  } catch {
    return undefined
  }
}

/** A wrapper such as `sh` or `npx` is another process than the server, but in its group. */
export const membersOf = (group: number): number[] => listPids().filter((pid) => groupOf(pid) === group)

/** Sets the largest file that the processes of a group may write. Those that they start inherit it. */
export async function limitFileSize(group: number, bytes: 0 | 'unlimited'): Promise<void> {
  await Promise.all(membersOf(group).map((pid) => capture('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`])))
}
