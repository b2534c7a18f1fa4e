import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { attempt } from '@dsh-chaos/core/internal'

/** Without `/proc`, as on macOS, only a process group can be found. */
export const canFindProcesses = existsSync('/proc/self/environ')

export const listPids = (proc = '/proc'): number[] =>
  (attempt(() => readdirSync(proc)) ?? []).map(Number).filter(Number.isInteger)

/** Undefined for a process that has ended. */
export function status(
  pid: number,
  proc = '/proc',
): { name: string; parent: number; group: number; session: number; isRunnable: boolean } | undefined {
  const stat = attempt(() => readFileSync(`${proc}/${pid}/stat`, 'utf8')) ?? ''
  const [, name = '', state, parent, group, session] = /^\d+ \((.*)\) (\S) (\d+) (\d+) (\d+) /s.exec(stat) ?? []
  if (!state || state === 'Z') return undefined
  return {
    name,
    parent: Number(parent),
    group: Number(group),
    session: Number(session),
    isRunnable: /[RD]/.test(state),
  }
}

/** The name of the program that has a connection from this port, in the network of the process `beside`. */
export function programAt(port: number, beside = process.pid): string | undefined {
  const own = new RegExp(`^ *\\d+: \\w+:${port.toString(16).padStart(4, '0')} (?:\\S+ +){7}(\\d+)`, 'im')
  const [inode] = ['tcp', 'tcp6'].flatMap(
    (table) => own.exec(attempt(() => readFileSync(`/proc/${beside}/net/${table}`, 'utf8')) ?? '')?.[1] ?? [],
  )
  const holds = (pid: number): boolean =>
    (attempt(() => readdirSync(`/proc/${pid}/fd`)) ?? []).some(
      (fd) => attempt(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) === `socket:[${inode}]`,
    )
  const pid = inode && listPids().findLast(holds)
  return pid ? status(pid)?.name : undefined
}

/** These processes and all below them. */
export function familyOf(pids: number[]): number[] {
  const parents = listPids().map((pid) => ({ pid, parent: status(pid)?.parent }))
  const family = [...pids]
  for (const member of family) family.push(...parents.flatMap(({ pid, parent }) => (parent === member ? pid : [])))
  return family
}
