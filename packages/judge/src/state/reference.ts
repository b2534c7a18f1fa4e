import { list } from '@dsh-chaos/core/internal'
import type { Finding, StateRecord } from '@dsh-chaos/report-schema/internal'
import { isLog } from '../files/kinds.ts'
import { touchedParts, unstableParts, withoutStartupFiles } from './compare.ts'
import { learnData } from './data.ts'
import { learnNames, learnWords } from './masks.ts'

export const SET_STATE =
  'Set `expect.state` to a command, or to the `{call, args}` of a tool, that prints only the data.'

/** What two runs with no fault say of the states. */
export interface StateReference {
  clean: StateRecord
  /** A record, less the files that are no data, and with what varies masked. */
  comparable(record: StateRecord): StateRecord
  /** Why no state can be compared, if the two runs disagree. */
  unstable?: Finding
}

export function stateReference(baseline: StateRecord, again: StateRecord): StateReference {
  const named = learnNames(baseline, again)
  const onlyData = learnData([baseline, again].map(named))
  const [one, other] = [baseline, again].map((record) => onlyData(named(record))) as [StateRecord, StateRecord]
  const masked = learnWords(one, other)
  const touched = touchedParts([one, other])
  const comparable = (record: StateRecord): StateRecord => withoutStartupFiles(masked(onlyData(named(record))), touched)
  const clean = comparable(baseline)
  const parts = unstableParts(clean, comparable(again))
  const message = parts.includes('')
    ? 'Two runs with no fault differ in `expect.state`. Leave what varies out of it, and if it outlives a run, reset it in `before`.'
    : `Two runs with no fault differ in ${list(parts)}, so their states cannot be compared. ${SET_STATE}`
  return { clean, comparable, unstable: parts.length > 0 ? { code: 'no-oracle', message } : undefined }
}

/** Some call changed more than a log that the server had opened as it started. */
export const changesData = (record: StateRecord): boolean =>
  [...touchedParts([record])].some((part) => !isLog(part) || !record.steps[0]!.before[part]?.added)

/** `expect.state` or `readBack` fails even after a run with no fault. */
export function brokenState({ clean }: StateReference): Finding[] {
  const { after, unread } = clean.steps.at(-1) ?? {}
  if (unread) return [{ code: 'check-broken', message: `\`expect.readBack\` fails even with no fault: ${unread}` }]
  const last = after?.['']
  return last?.failed
    ? [{ code: 'check-broken', message: `\`expect.state\` fails even with no fault: ${last.text}` }]
    : []
}

/** Why the states cannot show that the job is done, if they cannot. */
export function whyStateShowsNothing({ clean, unstable }: StateReference, isGiven: boolean): string | undefined {
  if (changesData(clean)) return unstable?.message
  const failed = clean.steps.flatMap(({ calls }) => calls).filter(({ ok, plainError }) => !ok || plainError)
  const where = isGiven
    ? 'Check that `expect.state` reads what the calls write. If that outlives a run, reset it in `before`.'
    : 'The state is the files that the run changes. If the server keeps its data elsewhere, as in a database server, set `expect.state` to a command or a call that reads it.'
  const failures =
    failed.length > 0 ? ` These calls failed, so check their arguments: ${list(failed.map(({ tool }) => tool))}.` : ''
  return `No call changed any state that can be seen. ${where}${failures}`
}
