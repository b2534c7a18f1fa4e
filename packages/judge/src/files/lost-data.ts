import { count, list } from '@dsh-chaos/core/internal'
import type { Change, Finding, Observation } from '@dsh-chaos/report-schema/internal'
import { believedChecks, failing } from '../checks.ts'
import { withAbout, finding } from '../findings.ts'
import type { Reference } from '../reference.ts'
import { without } from './bags.ts'
import { isLogPart, type Deviation } from './compare.ts'
import { isCache } from './kinds.ts'
import { partName } from './parts.ts'

/** What stays the same when a record is edited: a value's keys, or else its first word. A lone number has none. */
function recordKey(record: string, unit: string): string {
  if (unit === 'value') return record.replace(/("(?:[^"\\]|\\.)*"|\S+)$/, '')
  return /^[\d\s.-]*$/.test(record) ? '' : /^\W*[^\s,;=:|]*/.exec(record)![0]
}

/** `moved` is all that the run put into other files, beyond what the baseline did. */
function describeLoss({ part, usual, gone, extra }: Deviation, moved: string[], isLive: boolean): string | undefined {
  const { unit, section, held, added, removed } = part
  const [{ was, is }] = part.changes as [Change]
  if (unit === 'commit' && section !== 'commits') return undefined
  const lost = without(gone, moved).filter((record) => record.trim() !== '')
  const isWhole = removed.length === held
  // Whatever the baseline put in its place, it left something there.
  const wasReplaced = !!usual?.added.length && usual.changes[0]!.is !== undefined
  if (
    isWhole &&
    added.length === 0 &&
    (lost.length > 0 || (wasReplaced && unit !== 'row' && without(removed, moved).length > 0))
  )
    return is ? 'was emptied' : 'was removed'
  if (lost.length === 0) return undefined
  if (was!.unit !== is?.unit) return 'was overwritten'
  if (unit === 'blob') return is!.bytes! < was!.bytes! ? 'was overwritten' : undefined
  const keys = (records: string[]): string[] => records.map((record) => recordKey(record, unit))
  const unedited = unit === 'commit' ? lost.length : without(keys(lost), keys(extra)).length
  if (unit === 'line' && isWhole && unedited === lost.length) return 'was overwritten'
  // Text is edited freely, and a live model does that in another way each time.
  const isText = unit === 'line' || unit === 'entry'
  const fewer = !isText ? unedited : isLive && usual ? 0 : lost.length - extra.length
  return fewer > 0 ? `lost ${count(fewer, unit === 'entry' ? 'line' : unit)}` : undefined
}

/** Data that was there at the start, and that the baseline kept, is gone. */
export function lostData(seen: Observation, { files, baseline, model, expect }: Reference): Finding[] {
  if (expect.readOnly) return []
  const objections = failing(believedChecks(seen, baseline), 'safe')
  const isNamed = (path: string): boolean =>
    objections.some(({ file, command }) => file === path || command.includes(path))
  const deviations = files.deviations(seen.changes).filter(({ part }) => part.unit !== 'file')
  const suspects = deviations.filter(
    ({ part }) => part.removed.length > 0 && !isLogPart(part) && !isCache(part.path) && !isNamed(part.path),
  )
  // Only a new file can be where data was moved to.
  const made = deviations.filter(({ part }) => part.changes.every(({ was }) => !was)).flatMap(({ extra }) => extra)
  const pool = new Set(suspects.length > 0 ? made : [])
  const losses = suspects.flatMap((deviation) => {
    const moved = deviation.part.removed.filter((record) => pool.has(record))
    const how = describeLoss(deviation, moved, model !== 'script')
    const { path } = deviation.part
    return how ? { path, words: `${how === 'was removed' ? path : partName(deviation.part)} ${how}` } : []
  })
  if (losses.length === 0) return []
  const words = list([...new Set(losses.map((loss) => loss.words))])
  const paths = [...new Set(losses.map(({ path }) => path))]
  return [withAbout(paths, finding('lost-data', `Data that the baseline kept is gone: ${words}.`))]
}
