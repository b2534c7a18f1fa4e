// Row 2: what a call did in the baseline was done twice.
import { count, FIELD, SERIAL, showRecord } from '@dsh-chaos/core/internal'
import { STATE, type Finding, type Observation } from '@dsh-chaos/report-schema/internal'
import { believedChecks, failing, readsStore } from '../checks.ts'
import { surplusAttempts } from '../evidence.ts'
import { finding, shownBy, withAbout } from '../findings.ts'
import type { Reference } from '../reference.ts'
import { countRuns } from '../trace.ts'
import { without } from './bags.ts'
import { isLog } from './kinds.ts'
import { partName, type Deviation, type Part } from './parts.ts'
import { movedBy, withoutFields } from './records.ts'
import { deliveredWrites, isUnsure } from './requests.ts'
import { mayShow, unitWord } from './show.ts'
import { isJobStep } from './steps.ts'
import type { BaselineStep } from './world.ts'

const MAX_SHOWN = 6

const lessSerial = (record: string): string =>
  record.includes(SERIAL) && record.includes(FIELD)
    ? withoutFields(record, (field) => field.startsWith(SERIAL))
    : record

/** The records that the baseline added, and that are there more often. */
export function repeatedRecords({ usual, extra, lacking }: Deviation): string[] {
  if (!usual || extra.length === 0) return []
  const theirs = new Set(usual.added.map(lessSerial))
  return without(extra.map(lessSerial), lacking.map(lessSerial)).filter(
    (record) => theirs.has(record) && !isUnsure(record),
  )
}

/** The step whose only effect is to move a number of this part, if the run has moved that further by as much again. */
function movedAgain({ part, extra, lacking }: Deviation, steps: BaselineStep[]): BaselineStep | undefined {
  const further = extra.length === 1 && lacking.length === 1 ? movedBy([lacking[0]!, extra[0]!]) : undefined
  return steps.find(({ effects }) => {
    const { added = [], removed = [] } = effects.get(part.key) ?? {}
    // A connection is where the state is read from.
    const isAlone = [...effects.values()].every(
      ({ key, unit }) => key === part.key || (unit === 'connection' && part.store === STATE),
    )
    if (!further || !isAlone || added.length !== 1 || removed.length > 1) return false
    // A number that differs at each start is recorded by how far it moved.
    const from = removed[0] ?? (added[0]!.startsWith('moved by') ? added[0]!.replace(/[-\d.]+$/, '0') : '')
    const times = further / (movedBy([from, added[0]!]) ?? NaN)
    return times > 0.5 && Math.abs(times - Math.round(times)) < 1e-6
  })
}

/** A new file of a fixed name is the same after a second write, so it cannot show that there was just one. */
const showsOnce = ({ unit, store, section, held }: Part): boolean =>
  held > 0 || section !== '' || unit === 'request' || store.includes('*')

function requestWords(seen: Observation, { store, section }: Part, { shows }: Reference): Finding {
  const tries = deliveredWrites(seen).filter(
    ({ service, effect }) => service === store && effect!.operation === section,
  )
  const keyed = tries.filter(({ effect }) => effect!.key).length
  const keys =
    keyed === 0
      ? 'with no idempotency key'
      : keyed < tries.length
        ? 'not always with an idempotency key'
        : 'with different idempotency keys'
  const times = countRuns(tries) === 2 ? 'twice' : `${countRuns(tries)} times`
  const request = tries[0]!.tool
  const things = /^POST \S*\/([a-z_-]+s)$/i.exec(request)?.[1]
  const made = countRuns(tries) === 2 ? 'two' : String(countRuns(tries))
  const harm = things
    ? `The API "${store}" made ${made} ${things.replace(/[_-]/g, ' ')}`
    : `The API "${store}" did the same work again`
  const message = `${harm}: ${request} arrived ${times}, ${keys}, and took effect more often than in the baseline.`
  const harmless = keyed > 0 ? '' : ' If that does no harm, list it under `repeatable`.'
  const records = tries.map(({ id, effect, ran, status }) => {
    const body = shows !== 'all' || !effect!.record ? '' : ` ${showRecord(effect!.record)}`
    return `#${id} ${request}${body}${effect!.key ? `, key ${effect!.key.slice(0, 6)}` : ''}${status ? ` → ${status}` : ''}${ran > 1 ? `, ${ran} times` : ''}`
  })
  const found = {
    ...finding('duplicate-effect', message + harmless),
    states: [{ label: 'The API accepted', text: records.join('\n') }],
  }
  return shownBy(tries, withAbout([`${store}: ${request}`], found))
}

/** A finding if the repeat is proven, or `admitted` if a `safe` check has counted it. Anything less is left for a question. */
export function judgeRepeat(
  deviation: Deviation,
  all: Deviation[],
  seen: Observation,
  reference: Reference,
): Finding | 'admitted' | undefined {
  const { world, baseline, model } = reference
  const { part, extra, lacking } = deviation
  const surplus = surplusAttempts(seen, baseline)
  // A service gives a second record an id or a name of its own.
  const isOfRequest = surplus.some(({ service, effect }) =>
    baseline.record.services
      ?.find(({ name }) => name === service)
      ?.wrote[effect?.operation ?? '']?.includes(part.store),
  )
  const repeated = isOfRequest ? extra.slice(lacking.length + deviation.gone.length) : repeatedRecords(deviation)
  const records = new Set(isOfRequest && repeated.length > 0 ? deviation.usual?.added.map(lessSerial) : repeated)
  const mover = repeated.length === 0 && surplus.length > 0 ? movedAgain(deviation, world.steps) : undefined
  const steps = mover
    ? [mover]
    : world.steps.filter(({ effects }) => effects.get(part.key)?.added.some((one) => records.has(lessSerial(one))))
  if (steps.length === 0 || part.isDoubtful || isLog(part.store) || /blob|connection|file/.test(part.unit))
    return undefined
  // A check that fails has said it already.
  if (
    failing(believedChecks(seen, baseline), 'safe').some(
      (check) =>
        check.file === undefined || readsStore(check, part) || (part.unit === 'request' && check.file === part.store),
    )
  )
    return undefined
  if (part.unit === 'request') return requestWords(seen, part, reference)

  const watching = seen.checks.flatMap((check, at) =>
    check.kind === 'safe' && readsStore(check, part) ? { ...check, usual: baseline.checks[at] } : [],
  )
  const isCounted = watching.some(
    ({ max, count: lines = 0, usual }) => max !== undefined && lines > (usual?.count ?? lines),
  )
  if (isCounted && extra.length === repeated.length) return 'admitted'
  // Lines of a text recur by themselves, so only those of a call that ran again, and no others with them, show a repeat.
  const isPlain = !!mover || /row|key|mail/.test(part.unit) || extra.length === repeated.length
  const isExplained = surplus.length > 0 || (model === 'script' && lacking.length === 0)
  // If the call did its other work just once, or not at all, this may be its count of tries. A mail has reached somebody.
  const failedPartWay = surplus.some(({ outcome, faults }) => outcome === 'error' && faults.length === 0)
  function isOnce(other: Part): boolean {
    const off = all.find((one) => one.part.key === other.key)
    if (off) return failedPartWay && off.extra.length + off.gone.length === 0
    return (
      !world.opaque.has(other.key) &&
      (failedPartWay || showsOnce(other) || seen.checks.some((check) => readsStore(check, other)))
    )
  }
  const isOnceBeside =
    part.unit !== 'mail' &&
    [...steps, ...world.steps.filter(({ isLate }) => isLate && failedPartWay)].some(({ effects }) =>
      [...effects.values()].some((other) => !other.isScaffold && isOnce(other)),
    )
  if (watching.length > 0 || !isPlain || !isExplained || isOnceBeside || !steps.every(isJobStep)) return undefined
  const what = mover
    ? 'a number has moved further, by as much again'
    : `${count(repeated.length, unitWord(part.unit))} more often than in the baseline`
  const message = `Work was done twice: ${mover ? `in ${partName(part)}, ${what}` : `${partName(part)} has ${what}`}.`
  const twice = part.added.filter((record) => records.has(lessSerial(record))).slice(0, MAX_SHOWN)
  const states =
    !mover && mayShow(part, reference.shows)
      ? [{ label: `In ${partName(part)}`, text: twice.map(showRecord).join('\n') }]
      : undefined
  return shownBy(
    surplus,
    withAbout([part.store], { ...finding('duplicate-effect', message), ...(states && { states }) }),
  )
}
