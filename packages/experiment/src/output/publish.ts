// All text that goes from a run into a report passes through here, to be masked and bounded.
import { cut, isWrite, mapStrings } from '@dsh-chaos/core/internal'
import {
  believedChecks,
  claimed,
  endingWords,
  readTrace,
  fileDifferences,
  type FileDifference,
  type PlacedFinding,
  type Reference,
  type TracedAttempt,
} from '@dsh-chaos/judge/internal'
import type {
  Attempt,
  CheckResult,
  FileChange,
  FileState,
  Finding,
  History,
  Observation,
} from '@dsh-chaos/report-schema/internal'
import { structuredPatch } from 'diff'
import type { ReportedRun } from '../trial/observe.ts'
import type { PreparedScenario } from '../trial/prepare.ts'

const MAX_TEXT = 2000
const MAX_FILES = 200

type Masks = Pick<PreparedScenario, 'mask'>

const shown = ({ mask }: Masks, text: string | undefined): string | undefined => text && cut(mask(text), MAX_TEXT)

export function publicFindings(prepared: PreparedScenario, findings: PlacedFinding[]): Finding[] {
  const { source } = prepared.scenario
  return findings.map(({ code, message, fix, at, about, attempts, states, question, cure, withoutPlugins }) => ({
    ...(about && { about: about.map(prepared.mask) }),
    code,
    message: shown(prepared, at ? `${source.locate(at)}: ${message}` : message)!,
    ...(fix && { fix: shown(prepared, fix) }),
    ...(attempts && { attempts }),
    ...(question && { question: mapStrings(question, prepared.mask) }),
    ...(cure && { cure }),
    ...(withoutPlugins && { withoutPlugins }),
    ...(states && { states: states.map(({ label, text }) => ({ label, text: shown(prepared, text)! })) }),
  }))
}

export function publicAttempt(masks: Masks, traced: TracedAttempt): Attempt {
  const {
    hasResult: _hasResult,
    callsTools: _callsTools,
    isBatch: _isBatch,
    nth: _nth,
    asker: _asker,
    actions: _actions,
    unreal: _unreal,
    applied: _applied,
    receipt: _receipt,
    reply: _reply,
    effect,
    ...attempt
  } = traced
  const { tool, route, code, args, result } = attempt
  return {
    ...attempt,
    writes: isWrite(traced) || undefined,
    key: effect?.key,
    tool: shown(masks, tool)!,
    route: shown(masks, route),
    code: shown(masks, code),
    args: shown(masks, args),
    result: shown(masks, result),
  }
}

/** With a reference, they are as the judge took them. */
export function publicChecks(masks: Masks, seen: Observation, reference?: Reference): CheckResult[] {
  return (reference ? believedChecks(seen, reference.baseline) : seen.checks).map(
    ({ kind, name, command, status, detail }) => ({
      kind,
      name: shown(masks, name),
      command: shown(masks, command)!,
      status,
      detail: shown(masks, detail),
    }),
  )
}

function diffOf({ mask }: Masks, { was, is }: FileDifference): string | undefined {
  const [before, after] = [was, is].map((state) => (state ? state.text : ''))
  if (before === undefined || after === undefined || before === after) return undefined
  const patch = structuredPatch('', '', mask(before), mask(after), '', '', { context: 2, maxEditLength: 1000 })
  const hunks = patch?.hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ])
  return hunks && cut(hunks.join('\n'), MAX_TEXT)
}

const sizeOf = (state: FileState | undefined): FileChange['actual'] =>
  state?.bytes === undefined ? undefined : { bytes: state.bytes, lines: state.lines }

const MAX_SECTIONS = 10

function howChanged(
  { mask }: Masks,
  { change, was, is, records }: FileDifference,
): Pick<FileChange, 'records' | 'modes'> {
  if (change !== 'changed') return {}
  const [before, after] = [was, is].map((state) => state?.mode?.toString(8))
  return {
    ...(records?.length && {
      records: records.slice(0, MAX_SECTIONS).map((part) => ({ ...part, section: part.section && mask(part.section) })),
    }),
    ...(before && after && before !== after && { modes: [before, after] }),
  }
}

export function publicFiles(masks: Masks, seen: Observation, reference: Reference): FileChange[] {
  return fileDifferences(seen, reference)
    .slice(0, MAX_FILES)
    .map((difference) => ({
      path: masks.mask(difference.path),
      change: difference.change,
      baseline: sizeOf(difference.was),
      actual: sizeOf(difference.is),
      ...howChanged(masks, difference),
      diff: diffOf(masks, difference),
    }))
}

/** A run with faults has a `reference`. */
export function publicHistory(masks: Masks, seen: ReportedRun, reference?: Reference): History {
  const { attempts, ending } = readTrace(seen)
  return {
    runId: seen.report.runId,
    mode: seen.trial.mode,
    attempts: attempts.map((attempt) => publicAttempt(masks, attempt)),
    ending: shown(masks, endingWords(seen, reference?.baseline))!,
    claimed: claimed(seen, reference?.baseline),
    checks: publicChecks(masks, seen, reference),
    files: reference ? publicFiles(masks, seen, reference) : [],
    seed: masks.mask(seen.trial.seed),
    answer: shown(masks, ending?.answer),
  }
}
