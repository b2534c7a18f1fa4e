import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { attempt } from '../attempt.ts'

/** Without `/proc`, as on macOS, only a process group can be found. */
export const canFindProcesses = existsSync('/proc/self/environ')

export const listPids = (): number[] =>
  canFindProcesses ? readdirSync('/proc').map(Number).filter(Number.isInteger) : []

/** Undefined for a process that has ended. */
export function status(pid: number): { name: string; parent: number; group: number; session: number } | undefined {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? ''
  const [, name = '', state, parent, group, session] = /^\d+ \((.*)\) (\S) (\d+) (\d+) (\d+) /s.exec(stat) ?? []
  if (!state || state === 'Z') return undefined
  return { name, parent: Number(parent), group: Number(group), session: Number(session) }
}
