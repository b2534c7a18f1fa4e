// A call that ran more often than in the baseline may have done its work twice. No check has to say so.
import { count, groupBy, isModel, list } from '@dsh-chaos/core/internal'
import type { CheckOutcome, Finding, Observation } from '@dsh-chaos/report-schema/internal'
import { withAbout, finding } from '../findings.ts'
import type { Reference } from '../reference.ts'
import { readTrace } from '../trace.ts'
import { without } from './bags.ts'
import { isLogPart, type Deviation } from './compare.ts'
import { partName, type Part } from './parts.ts'

const withoutNumbers = (text: string): string => text.replace(/-?\d+(\.\d+)?/g, '0')

/** The tools that ran more often, in all or with the same arguments. */
export function ranMoreOften(seen: Observation, baseline: Observation): string[] {
  const bodies = (run: Observation): string[] =>
    readTrace(run).attempts.flatMap(({ target, tool, fingerprint, ran }) =>
      Array.from({ length: isModel({ target }) ? 0 : ran }, () => `${tool}\0${fingerprint}`),
    )
  return [...new Set(without(bodies(seen), bodies(baseline)).map((body) => body.split('\0')[0]!))]
}

const commandWords = (command: string): string[] => command.split(/[^\p{L}\d._-]+/u)

function names({ file, command }: CheckOutcome, { path }: Part): boolean {
  if (file !== undefined) return path === file || path.startsWith(`${file}/`)
  const words = commandWords(command)
  return path.split('/').some((name) => words.some((word) => word !== '' && word === name.split('*')[0]))
}

/** Returns a test of whether a part is the job's data: what `done` depends on, or with no `done`, all that the baseline wrote. */
export function jobData({ baseline, files: { written } }: Reference): (part: Part) => boolean {
  const done = baseline.checks.filter(({ kind }) => kind === 'done')
  const tests = done.map((check) => {
    const named = written.filter((part) => names(check, part))
    const tables = named.filter(({ unit, section }) => unit === 'row' && commandWords(check.command).includes(section!))
    // What a program or a function reads is unknown. It is taken to read all but logs.
    const isKnown = check.file !== undefined || (named.length > 0 && (check.isPlain || tables.length > 0))
    return (part: Part): boolean =>
      names(check, part)
        ? part.unit !== 'row' ||
          (tables.length > 0 ? tables.some(({ section }) => section === part.section) : !isLogPart(part))
        : !isKnown && !isLogPart(part)
  })
  // `receipt-2` is one more of the kind of `receipt-1`.
  const kinds = new Set(written.map(({ path }) => withoutNumbers(path)))
  return (part) => kinds.has(withoutNumbers(part.path)) && (done.length === 0 || tests.some((test) => test(part)))
}

/** `isWatched`: a `safe` check looks at it. */
function describeSurplus({ part, usual, extra, repeated, lacking }: Deviation, isWatched: boolean): string | undefined {
  const more = Math.max(extra.length - lacking.length, repeated.length)
  if (more > 0 && part.unit !== 'blob')
    return `has ${count(more, `more ${part.unit === 'entry' ? 'line' : part.unit}`)}`
  if (isWatched || !usual || extra.length === 0) return undefined
  // As a balance that was debited twice.
  const isRecount = without(extra.map(withoutNumbers), lacking.map(withoutNumbers)).length < extra.length
  return part.unit === 'blob' ? 'has other content' : isRecount ? 'has another number' : undefined
}

/** Unreadable files that grew far more than they vary between runs with no fault. */
function grownBlobs(seen: Observation, { files, again }: Reference): Part[] {
  const sizes = (run: Observation): Map<string, number> =>
    new Map(run.changes.map(({ path, is }) => [path, is?.bytes ?? 0]))
  const own = sizes(seen)
  const twin = sizes(again)
  return files.written.filter(({ unit, path, changes }) => {
    const usual = changes[0]!.is?.bytes ?? 0
    const other = twin.get(path) ?? 0
    return unit === 'blob' && own.get(path)! > Math.max(usual, other) + 2 * Math.abs(usual - other)
  })
}

function checkFor({ path, section, unit, usual }: Part & { usual: Part }): string {
  const max = usual.held + usual.added.length - usual.removed.length
  if (unit === 'line' && !path.includes('*')) return `{file: ${path}, lines: {max: ${max}}}`
  if (unit === 'row') return `{file: ${path}, sql: select * from ${section}, lines: {max: ${max}}}`
  return unit === 'file' ? `{run: ls -d ${path}, lines: {max: ${max}}}` : '{run: …, lines: {max: 1}}'
}

/** Why a run to which no check objects is still no PASS. */
export function unexplainedSurplus(seen: Observation, reference: Reference): Finding[] {
  const tools = ranMoreOften(seen, reference.baseline)
  if (tools.length === 0) return []
  const isData = jobData(reference)
  const safe = seen.checks.filter(({ kind }) => kind === 'safe')
  const found = [
    ...reference.files.deviations(seen.changes).flatMap((deviation) => {
      const { part, usual = part } = deviation
      const how =
        isData(part) &&
        describeSurplus(
          deviation,
          safe.some((check) => names(check, part)),
        )
      return how ? { ...part, usual, how } : []
    }),
    ...grownBlobs(seen, reference)
      .filter(isData)
      .map((part) => ({ ...part, usual: part, how: 'is larger' })),
  ]
  if (found.length === 0) return []
  const shown = [...groupBy(found, ({ path }) => path).values()].map(([part]) => part!)
  const words = list(shown.map((part) => `${partName(part)} ${part.how}`))
  const fix = `add a \`safe\` check that would fail, such as ${checkFor(shown[0]!)}; or, if this does no harm, \`ignore: ['${shown[0]!.path}']\` under \`expect\``
  const message = `${list(tools)} ran more often than in the baseline, and ${words} than there. No check objects, but the work may have been done twice.`
  return [
    withAbout(
      shown.map(({ path }) => path),
      finding('no-oracle', { message, fix }),
    ),
  ]
}
