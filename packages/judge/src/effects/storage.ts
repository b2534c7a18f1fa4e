// The files in which the baseline's calls keep their data. Faults of the storage are aimed at those.
import { STATE } from '@dsh-chaos/report-schema/internal'
import type { Reference } from '../reference.ts'
import type { Part } from './parts.ts'

/** A service's store has records too, and no size. */
const isFile = ({ change }: Part): boolean => (change?.is ?? change?.was)?.bytes !== undefined && change?.path !== STATE

export const dataFiles = ({ world }: Reference): string[] => [
  ...new Set(world.steps.flatMap(({ effects }) => [...effects.values()].filter(isFile).map(({ store }) => store))),
]

/** For each tool, the kinds of file that one of its calls changed, and that were there before it. */
export function storageByTool({ world }: Reference): Map<string, Set<'file' | 'database'>> {
  const kinds = new Map<string, Set<'file' | 'database'>>()
  for (const [at, { calls, effects, before }] of world.steps.entries()) {
    // On DSH, a plugin's work around a call lies just outside that call's checkpoints.
    const next = world.steps[at + 1]
    const parts = [...effects.values(), ...(next?.calls.length === 0 ? next.effects.values() : [])]
    const changed = parts.filter(
      (part) => isFile(part) && (part.change!.was ?? before.some(({ path }) => path === part.change!.path)),
    )
    for (const { tool } of calls)
      kinds.set(
        tool,
        new Set([
          ...(kinds.get(tool) ?? []),
          ...changed.map(({ unit }) => (unit === 'row' ? ('database' as const) : ('file' as const))),
        ]),
      )
  }
  return kinds
}
