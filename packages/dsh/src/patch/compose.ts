import type { Problem } from '@dsh-chaos/core/internal'
import type { Plugin } from './plugin.ts'
import type { Patch } from './read-patch.ts'
import { chaosRole, insertedBy, type PatchEntry, type Row } from './rows.ts'

/**
 * The user's part of a run's patch. Beside an installed twin, the same row id is an error, another id loads both,
 * and a changed name is skipped. So the twin is turned off, and the row under test takes a new id.
 */
export function compose(profile: Row[], plugins: Plugin[], patches: Patch[]): PatchEntry[] {
  const twins = profile.filter((row) => row.id && (chaosRole(row) || plugins.some(({ isTwin }) => isTwin(row))))
  const taken = new Set(profile.map(({ id }) => id))
  const renamed = new Map<string | undefined, string>()
  const retarget = (entry: PatchEntry): PatchEntry =>
    renamed.has(entry.id) ? { ...entry, id: renamed.get(entry.id), name: undefined } : entry

  const own = plugins.flatMap(({ entries }) => {
    for (const row of insertedBy(entries)) {
      const { id } = row
      for (let copy = 2; row.id && taken.has(row.id); copy++) row.id = `${id}-${copy}`
      if (twins.some((twin) => twin.id === id)) renamed.set(id, row.id!)
      taken.add(row.id)
    }
    return entries
  })
  // A row is watched, and mounted afresh, by its id.
  const nameless = insertedBy([...own, ...patches.flatMap(({ entries }) => entries)]).filter(({ id }) => !id)
  for (const [at, row] of nameless.entries()) row.id = `unnamed-${at + 1}`
  return [
    ...twins.map(({ id }) => ({ id, disabled: true })),
    ...[...own, ...patches.flatMap(({ entries }) => entries)].map(retarget),
  ]
}

/** A patch reaches a row only by its id, so a twin that has none stays on. */
export function twinWithoutId(profile: Row[], plugins: Plugin[]): Problem | undefined {
  const twin = profile.find((row) => !row.id && !row.disabled && plugins.some(({ isTwin }) => isTwin(row)))
  return (
    twin && {
      message: `The profile loads ${twin.name} too, so it would run twice.`,
      fix: 'give that row an id, and it is turned off for the test',
    }
  )
}
