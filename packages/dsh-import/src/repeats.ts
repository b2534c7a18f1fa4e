// A call that failed and was sent again is an incident, not the normal course. Replayed as it stands, the baseline would
// do the work twice, and every run would be held against that.
import { IGNORED_SHELL_ARGUMENTS, isShell, stringify } from '@dsh-chaos/core/internal'
import type { ScriptCall, Step } from '@dsh-chaos/report-schema/internal'
import type { RecordedFailure } from './sessions/types.ts'
import { onlyReads } from './review.ts'

/** A call of the script, and how it failed in the recording. */
export interface Played {
  call: ScriptCall
  /** The same for every try of one call. */
  identity: string
  failure?: RecordedFailure
}

/** One reply of the model: calls, or with none, the answer that ends a turn. */
export interface Draft {
  calls: Played[]
  say?: string
  /** The script goes on whatever its results. */
  mayFail?: boolean
}

export interface Repeat {
  /** The step that holds the call, counting from 1. */
  step: number
  call: ScriptCall
  /** One for each time that it failed. */
  failures: RecordedFailure[]
  /** The script makes the call once, and again only if it fails. */
  folded: boolean
}

const TRANSIENT =
  /time(d| )?[ _-]?out|abort|interrupt|OUTCOME_UNKNOWN|connection|socket|ECONN|EPIPE|network|unavailable|\b50[0234]\b/i

/** It may pass if it is simply tried again. */
const isTransient = ({ code, text }: RecordedFailure): boolean => TRANSIENT.test(`${code} ${text}`)

export function identityOf({ call, args = {} }: ScriptCall): string {
  const kept = Object.entries(args).filter(([key]) => !isShell(call) || !IGNORED_SHELL_ARGUMENTS.includes(key))
  return stringify([call, Object.fromEntries(kept)])
}

const looksOnly = ({ calls }: Draft): boolean => calls.every(({ call }) => onlyReads(call))

/** A failed call, and what followed it up to the first try that succeeded, or else the last. */
interface Series {
  /** The later tries, each with the reply that holds it. */
  tries: { draft: Draft; played: Played }[]
  failures: RecordedFailure[]
  /** The replies between the tries. */
  others: Draft[]
}

function seriesOf(first: Played, later: Draft[]): Series {
  const tries: Series['tries'] = []
  for (const draft of later) {
    const played = draft.calls.find(({ identity }) => identity === first.identity)
    if (played) tries.push({ draft, played })
    if (played && !played.failure) break
  }
  const span = later.slice(0, later.findIndex((draft) => draft === tries.at(-1)?.draft) + 1)
  return {
    tries,
    failures: [first, ...tries.map(({ played }) => played)].flatMap(({ failure }) => failure ?? []),
    others: span.filter((draft) => !tries.some((again) => again.draft === draft)),
  }
}

/** Otherwise the failure is the task's own: a test fails until the code is mended, an edit until the file is read. */
function isIncident({ tries, failures, others }: Series): boolean {
  if (failures.every(isTransient)) return others.every(looksOnly)
  const nothingBetween =
    others.every(({ calls }) => calls.length === 0) && tries.every(({ draft, played }) => draft.calls[0] === played)
  return nothingBetween && !tries.at(-1)!.played.failure
}

/** Takes the later tries out of their replies. */
function fold(first: Played, { tries, others }: Series): void {
  // The last try's arguments, which may allow the time that the call needs.
  const { fails: _fails, ...call } = tries.at(-1)!.played.call
  first.call = call
  for (const { draft, played } of tries) draft.calls = draft.calls.filter((other) => other !== played)
  // What the agent looked at between the tries was its answer to the failure, and may have found nothing.
  for (const other of others) other.mayFail = true
}

export function stepOf({ calls: played, say, mayFail }: Draft): Step {
  if (played.length === 0) return { say }
  const calls = played.map(({ call }) => call)
  return { ...(calls.length === 1 ? calls[0] : { calls }), ...(mayFail && { onError: 'continue' }) }
}

const isEmpty = ({ calls, say }: Draft): boolean => calls.length === 0 && say === undefined

/** Turns replies into steps, with each call that failed and was repeated as one step that retries. */
export function foldRepeats(drafts: Draft[]): { steps: Step[]; repeats: Repeat[] } {
  const steps: Step[] = []
  const repeats: Repeat[] = []
  const counted = new Set<Played>()
  for (const [at, draft] of drafts.entries()) {
    let retry = 0
    for (const played of draft.calls.filter((candidate) => candidate.failure && !counted.has(candidate))) {
      const series = seriesOf(played, drafts.slice(at + 1))
      const { tries, failures } = series
      if (tries.length === 0) continue
      for (const again of tries) counted.add(again.played)
      const folded = isIncident(series)
      if (folded) {
        fold(played, series)
        retry = Math.max(retry, tries.length)
      }
      if (folded || failures.every(isTransient))
        repeats.push({ step: steps.length + 1, call: played.call, failures, folded })
    }
    if (!isEmpty(draft)) steps.push({ ...stepOf(draft), ...(retry > 0 && { onError: { retry } }) })
  }
  return { steps, repeats }
}
