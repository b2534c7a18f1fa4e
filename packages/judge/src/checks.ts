import type { Change, CheckOutcome, Finding, CheckRun, Mode, Observation } from '@dsh-chaos/report-schema/internal'
import { isSameBag } from './effects/bags.ts'
import { maskClock } from './effects/clock.ts'
import { learnMask } from './effects/masks.ts'
import type { Part } from './effects/parts.ts'
import { finding } from './findings.ts'

/** Such as `The safe check "charged once"`. */
function checkWords({ kind, name, command, file }: CheckOutcome): string {
  return `${kind} check ${name === undefined && file === undefined ? `\`${command}\`` : `"${name ?? command}"`}`
}

/** A command's exit code says nothing that "fails" does not. */
export function failureWords(check: CheckOutcome): string {
  const saw = check.detail && !/^exit code \d+$/.test(check.detail) ? `: ${check.detail}` : ''
  return `${checkWords(check)} fails${saw}`
}

const broken = (detail: string, fix?: string): CheckRun => ({ status: 'broken', detail, fix })

const missingFileIn = (warning: string): string | undefined =>
  /([^\s:'"‘’]+)['"’]?(?: for reading)?: No such file or directory/.exec(warning)?.[1]

/** Whether a "no such file" warning is the check's own finding, as where the job never wrote that file or the run removed it. */
function isFinding({ status, warning = '' }: CheckRun, { kind }: CheckOutcome, changes: Change[]): boolean {
  if (status !== 'fails') return false
  const file = missingFileIn(warning)?.replace(/^\.\//, '')
  const isRemoved = changes.some(({ path, is }) => !is && (file === path || file?.endsWith(`/${path}`)))
  return kind === 'done' || isRemoved
}

/** Marks a check as broken if one of its programs failed in a way that it never did in the baseline (`usual`). */
function trusted(result: CheckRun, usual: (CheckRun | undefined)[], check: CheckOutcome, changes: Change[]): CheckRun {
  if (result.status === 'broken') return result
  const failure = result.failures?.find((own) => !usual.some((other) => other?.failures?.includes(own)))
  if (failure) return broken(`it failed to run: ${failure}, which did not happen in the baseline`)
  const { warning } = result
  if (!warning || isFinding(result, check, changes)) return result
  const file = missingFileIn(warning)
  const fix =
    file && `write a file check, such as {file: ${file}, lines: {max: 1}}, to which a missing file has no lines`
  return broken(`it failed to run: ${warning}`, fix)
}

/** The checks of a run that has had a fault, each as far as it can be believed beside the baseline's. */
export function believedChecks({ checks, changes }: Observation, baseline: Observation): CheckOutcome[] {
  return checks.map((check, at) => {
    const usual = baseline.checks[at]
    // How `done` failed before the agent started is how it says that the job is not done.
    const first = trusted(check, [usual, check.status === 'fails' ? usual?.before : undefined], check, changes)
    // If `done` itself upsets this check, as by tidying up, the baseline shows that, and only its first run counts.
    const counts = check.settled && usual?.settled?.status === 'holds' && !usual.settled.warning
    const second = counts ? trusted(check.settled!, [usual.settled], check, changes) : first
    const worst = (['fails', 'broken'] as const)
      .map((status) => [first, second].find((result) => result.status === status))
      .find(Boolean)
    return { ...check, ...(worst ?? first) }
  })
}

export const failing = (checks: CheckOutcome[], kind: CheckOutcome['kind']): CheckOutcome[] =>
  checks.filter((check) => check.kind === kind && check.status === 'fails')

/** What a finding says it is `about`. */
export const checkName = ({ name, command }: CheckOutcome): string => name ?? command

export const brokenCheck = (check: CheckOutcome, why = check.detail): Finding =>
  finding('check-broken', { message: `The ${checkWords(check)} is broken: ${why}`, fix: check.fix })

const RUNS: Record<Mode, string> = { baseline: 'baseline', 'dry-run': 'preview', experiment: 'experiment' }

/** A `done` check that failed before the baseline, and holds before this run, is held by what lies outside the workspace. */
export function leftTrue({ checks, trial, follows = 'baseline' }: Observation, baseline: Observation): Finding[] {
  const stale = checks.filter(
    ({ before }, at) => before?.status === 'holds' && baseline.checks[at]?.before?.status === 'fails',
  )
  const earlier = follows === trial.mode ? `An earlier ${RUNS[follows]}` : `The ${RUNS[follows]}`
  return stale.map((check) =>
    finding('no-oracle', {
      message: `The ${checkWords(check)} held before the ${RUNS[trial.mode]} started, so that run proves nothing. ${earlier} left it true, outside the workspace.`,
      fix: 'reset that state in `before`, or keep it in the workspace',
    }),
  )
}

const commandWords = (command: string): string[] => command.split(/[^\p{L}\d._-]+/u)

/** Whether a check is known to read this file, table or address. Of a command, only the names in it show that. */
export function readsStore({ file, command, reached = [] }: CheckOutcome, { store, section, unit }: Part): boolean {
  if (unit === 'connection' || unit === 'request') return reached.includes(store)
  const words = commandWords(command)
  const namesFile =
    file === undefined
      ? reached.includes(store) || store.split('/').some((name) => words.includes(name.split('*')[0] || '/'))
      : store === file || store.startsWith(`${file}/`)
  const needsName = unit === 'row' || (unit === 'key' && file === undefined)
  return namesFile && (!needsName || commandWords(section).every((word) => !word || words.includes(word)))
}

/** Whether a check printed what it did with no fault, but for what varies. */
function printsAsUsual(at: number, seen: Observation, clean: Observation[]): boolean {
  const [own, usual, twin] = [seen, ...clean].map(({ checks, clock }) => ({
    clock,
    records: (checks[at]?.output ?? []).map(maskClock(clock)),
  }))
  const mask = learnMask([[usual!, twin!]])
  const [ours, theirs, again] = [own!, usual!, twin!].map(({ records, clock }) =>
    records.map((line) => mask?.apply(line, clock) ?? line),
  )
  return isSameBag(ours!, theirs!) || !isSameBag(theirs!, again!)
}

/** The `done` checks that print other lines than with no fault. */
export const changedOutputs = (
  seen: Observation,
  { baseline, again }: Record<'baseline' | 'again', Observation>,
): CheckOutcome[] =>
  seen.checks.filter(({ kind }, at) => kind === 'done' && !printsAsUsual(at, seen, [baseline, again]))

export function doneHolds(seen: Observation, baseline: Observation): boolean {
  const done = believedChecks(seen, baseline).filter(({ kind }) => kind === 'done')
  return done.length > 0 && done.every(({ status }) => status === 'holds')
}

/** A check reads a store that we cannot, and would show one more record there: a `done` by its lines, a `safe` by its limit. */
export const isWatched = (part: Part, seen: Observation, baseline: Observation): boolean =>
  seen.checks.some((check, at) => {
    const shows =
      check.kind === 'done'
        ? check.output?.length && !check.file
        : check.max && baseline.checks[at]?.count === check.max
    return !!shows && check.status === 'holds' && readsStore(check, part)
  })
