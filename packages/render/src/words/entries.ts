import { passedUnexpectedly, entryStanding, suiteStanding } from '@dsh-chaos/judge/internal'
import type { Verdict } from '@dsh-chaos/report-schema'
import { entriesOf, leadingFindings, type Entry, type SuiteReport } from '@dsh-chaos/report-schema/internal'
import { count, distinct, groupBy, present } from './format.ts'
import { isPartPass, passKind, passWords, stayedWords } from './passes.ts'
import { untriedLines } from './untried.ts'

/** What stands in front of an entry's name. */
export type Label = Verdict | 'SKIP'

const MODELS: Record<Entry['model'], string> = {
  script: 'scripted model',
  live: 'live model',
  'script-then-live': 'scripted, then live model',
}

export const SCRIPT_CAVEAT = 'A scripted run tests the code around the model. It says nothing about a real model.'

export const isScripted = (report: SuiteReport): boolean => entriesOf(report).some(({ model }) => model === 'script')

export const labelOf = ({ skipped, verdict }: Entry): Label => (skipped === undefined ? verdict : 'SKIP')

const ORDER: Label[] = ['FAIL', 'INCONCLUSIVE', 'PASS', 'SKIP']

/** What sets the exit code comes first, then failures that are known or old, then passes. */
export function urgency(entry: Entry): number {
  const standing = entry.skipped === undefined ? entryStanding(entry) : 'PASS'
  return ORDER.indexOf(standing) * ORDER.length + ORDER.indexOf(labelOf(entry))
}

export const mostUrgentFirst = <T extends Entry>(entries: T[]): T[] =>
  entries.toSorted((a, b) => urgency(a) - urgency(b))

export const agentsOf = (entries: Entry[]): string[] => distinct(entries.flatMap(({ agent }) => agent?.name ?? []))

const agentWords = ({ agent }: Entry): string => present([agent?.name, agent?.version]).join(' ')

/** Its name, with its agent where the suite has several. */
export function entryTitle({ name, agent }: Entry, entries: Entry[]): string {
  return agent && entries.some((other) => other.agent?.name !== agent.name) ? `${name} [${agent.name}]` : name
}

/** How it passed, or else the codes. */
export function resultWords(entry: Entry): string {
  return passKind(entry) ?? distinct(leadingFindings(entry).map(({ code }) => code)).join(', ')
}

/** As in `known` or `new`. */
export const marksOf = (entry: Entry): string[] =>
  present([entry.known && 'known', passedUnexpectedly(entry) && 'expected to fail', entry.change])

/** Its model and its agent. */
export const settingWords = (entry: Entry): string => present([MODELS[entry.model], agentWords(entry)]).join(', ')

/** What stands in brackets after an entry's name. */
export function aboutWords(entry: Entry): string {
  // A search gives its counts beside this.
  return present(['histories' in entry && passKind(entry), settingWords(entry), ...marksOf(entry)]).join(', ')
}

function knownFailureWords(entry: Entry): string | undefined {
  const { knownFailure, known, verdict } = entry
  if (!knownFailure) return undefined
  const { code, reason } = knownFailure
  if (known) return `Known failure (${code}): ${reason}`
  const marked = `It is marked as a known failure (${code}: ${reason})`
  if (passedUnexpectedly(entry)) return `${marked}, but it passes. Remove its knownFailure.`
  if (verdict === 'FAIL') return `${marked}, but it fails with another code: ${resultWords(entry)}.`
  return verdict === 'INCONCLUSIVE' ? `${marked}, but it could not be judged.` : undefined
}

/** How an entry stands against its own `skip` and `knownFailure`, and against an earlier report. */
export function standingLines(entry: Entry): string[] {
  if (entry.skipped !== undefined) return [`Skipped: ${entry.skipped}`]
  const fixed = 'fixed' in entry ? (entry.fixed ?? []) : []
  return present([stayedWords(entry), knownFailureWords(entry), ...fixed.map((cause) => `Fixed: ${cause}`)])
}

export function tally(report: SuiteReport): string {
  const entries = entriesOf(report)
  const having = (label: Label): number => entries.filter((entry) => labelOf(entry) === label).length
  const known = entries.filter((entry) => entry.known).length
  const unexpected = entries.filter(passedUnexpectedly).length
  const passes = present([passWords(entries), unexpected > 0 && `${unexpected} expected to fail`])
  const parts = present([
    `${having('PASS')} passed${passes.length > 0 ? ` (${passes.join('; ')})` : ''}`,
    `${having('FAIL')} failed${known > 0 ? ` (${known} known)` : ''}`,
    `${having('INCONCLUSIVE')} inconclusive`,
    having('SKIP') > 0 && `${having('SKIP')} skipped`,
  ])
  return `${parts.join(', ')}${report.shard ? ` (shard ${report.shard.index}/${report.shard.total})` : ''}`
}

/** What changed since an earlier report; why the exit code is not the verdict's, if it is not; and what a PASS did not try. */
export function closingLines(report: SuiteReport): string[] {
  const entries = entriesOf(report)
  const changes = ['new', 'fixed', 'unchanged'].map(
    (change) => `${entries.filter((entry) => entry.change === change).length} ${change}`,
  )
  const standing = suiteStanding(report)
  const reasons: Record<Verdict, string> = {
    PASS: entries.every(({ skipped }) => skipped !== undefined)
      ? 'Exit code 0: nothing was run.'
      : 'Exit code 0: no failure is new.',
    FAIL: `Exit code 1: ${count(entries.filter(passedUnexpectedly).length, 'known failure')} passed.`,
    INCONCLUSIVE: 'Exit code 3: no failure is new, but not everything could be judged.',
  }
  return present([
    report.against !== undefined && `Against ${report.against}: ${changes.join(', ')}.`,
    standing !== report.verdict && reasons[standing],
    ...untriedLines(report.verdict === 'PASS' ? entries : entries.filter((entry) => 'results' in entry)),
  ])
}

export interface AgentGrid {
  /** Each with its version. */
  agents: string[]
  /** A cell is undefined where the scenario does not run on that agent. */
  rows: { name: string; cells: (Entry | undefined)[] }[]
}

/** Scenarios × agents, for a suite that has more than one agent. */
export function agentGrid(entries: Entry[]): AgentGrid | undefined {
  const byAgent = groupBy(entries, ({ agent }) => agent?.name ?? '')
  if (byAgent.size < 2) return undefined
  const rows = [...groupBy(entries, ({ file, name }) => JSON.stringify([file, name])).values()].map((row) => ({
    name: row[0]!.name,
    cells: [...byAgent.keys()].map((name) => row.find(({ agent }) => (agent?.name ?? '') === name)),
  }))
  const agents = [...byAgent.values()].map((column) =>
    agentWords(column.find(({ agent }) => agent?.version) ?? column[0]!),
  )
  return { agents, rows }
}

/** An entry in a cell of the grid of agents, after its label. */
export const cellWords = (entry: Entry): string =>
  present([(entry.verdict !== 'PASS' || isPartPass(entry)) && resultWords(entry), ...marksOf(entry)]).join(', ')
