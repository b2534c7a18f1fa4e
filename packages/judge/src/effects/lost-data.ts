// Row 1: records of the start that the baseline kept or replaced are gone, with nothing new in their place.
import { count, list } from '@dsh-chaos/core/internal'
import type { Finding, Observation } from '@dsh-chaos/report-schema/internal'
import { believedChecks, failing, readsStore } from '../checks.ts'
import { finding, withAbout } from '../findings.ts'
import type { Reference } from '../reference.ts'
import { inBoth, without } from './bags.ts'
import { compare, partName, type Deviation, type Effects, type Part } from './parts.ts'
import { pairUp } from './records.ts'
import { unitWord } from './show.ts'

const length = (records: string[]): number => records.reduce((sum, record) => sum + record.trim().length, 0)

/** What other parts have gained, where records may have been moved to. */
const addedElsewhere = (effects: Effects, { store, section }: Part): string[] =>
  [...effects.values()].flatMap((other) => (other.store === store && other.section === section ? [] : other.added))

/** The records that the baseline removed, and put something in the place of. */
const replacedIn = ({ held, added, removed, unit }: Part): string[] =>
  unit !== 'row' && removed.length === held && added.length > 0
    ? removed
    : pairUp(removed, added, (shared) => shared > 0).map(([record]) => record)

function describeLoss({ part, usual, gone, extra }: Deviation, own: Effects, isLoose: boolean): string | undefined {
  const { unit, section, held, added, removed, change, gained } = part
  if (unit === 'file' || (unit === 'commit' && section !== 'commits')) return undefined
  const replaced = usual && !isLoose ? inBoth(removed, replacedIn(usual)) : []
  // Where the baseline's new records stand too, they are in the place of those that it replaced.
  const unreplaced = added.length > extra.length ? [] : replaced
  const lost = without([...gone, ...unreplaced], addedElsewhere(own, part)).filter((record) => record.trim() !== '')
  if (lost.length === 0) return undefined
  const fresh = gained ?? extra.filter((record) => record.trim() !== '').length
  if (removed.length === held && added.length === 0) return change?.is ? 'was emptied' : 'was removed'
  if (change?.was?.unit !== change?.is?.unit) return 'was overwritten'
  // Text is edited freely, and a live model does that in another way each time.
  const isEdited = (unit === 'line' || unit === 'entry') && ((isLoose && !!usual) || 2 * length(extra) >= length(lost))
  return lost.length > fresh && !isEdited ? `lost ${count(lost.length - fresh, unitWord(unit))}` : undefined
}

/** With `isLoose`, the run need not have gone the baseline's way, so only what that kept counts. */
export function lostData(seen: Observation, { world, baseline, expect }: Reference, isLoose: boolean): Finding[] {
  const own = world.everything(seen)
  const objections = failing(believedChecks(seen, baseline), 'safe')
  const losses = compare(own, world.everything(baseline)).flatMap((deviation) => {
    const { part } = deviation
    const isSaid =
      (expect.readOnly && world.read(seen).has(part.key)) || objections.some((check) => readsStore(check, part))
    const how = part.removed.length > 0 && !isSaid && describeLoss(deviation, own, isLoose)
    return how ? { store: part.store, words: `${how === 'was removed' ? part.store : partName(part)} ${how}` } : []
  })
  if (losses.length === 0) return []
  const words = list([...new Set(losses.map((loss) => loss.words))])
  const stores = [...new Set(losses.map(({ store }) => store))]
  return [withAbout(stores, finding('lost-data', `Data that the baseline kept or replaced is gone: ${words}.`))]
}
