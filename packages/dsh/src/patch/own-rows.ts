import type { Problem } from '@dsh-chaos/core/internal'
import { isStockRow } from '../driver/stock.ts'
import type { Plugin } from './plugin.ts'
import { flatten, insertedBy, type PatchEntry, type Row } from './rows.ts'

/** The rows that the user added, in the profile or for this run, as the run's patch leaves them. */
export function ownRows(profileRows: Row[], entries: PatchEntry[]): Row[] {
  const changes = entries.filter(({ insert }) => !insert)
  const patched = (row: Row): Row =>
    Object.assign({ ...row }, ...changes.filter(({ id }) => id && id === row.id), { name: row.name })
  const all = [...profileRows, ...insertedBy(entries)].map(patched)
  const inIdleGroup = new Set(flatten(all.filter(({ group, disabled }) => group && disabled)).map(({ id }) => id))
  const inserted = new Set(insertedBy(entries).map(({ id }) => id))
  return all.filter(
    (row) =>
      !row.group && !(row.id && inIdleGroup.has(row.id)) && (!isStockRow(row) || (row.id && inserted.has(row.id))),
  )
}

/** The ids that must be active in a run. */
export function expectedRows(rows: Row[]): string[] {
  return rows.flatMap(({ id, disabled }) => (id && !disabled ? id : []))
}

/** A plugin under test whose every row is turned off would pass without having run. */
export function idlePlugin(rows: Row[], plugins: Plugin[]): Problem | undefined {
  const isOn = ({ id }: Row): boolean => rows.some((row) => row.id === id && row.disabled !== true)
  const idle = plugins.map(({ entries }) => insertedBy(entries)).find((own) => own.length > 0 && !own.some(isOn))
  return (
    idle && {
      message: `The plugin ${idle[0]!.name} would not run: its row is disabled.`,
      fix: `turn it on in a patch, with \`{id: ${idle[0]!.id}, disabled: false}\``,
    }
  )
}
