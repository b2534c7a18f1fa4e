import { calleeName, isModel, findTarget, faultTraits, type Traits } from '@dsh-chaos/core/internal'
import type { Attempt, History } from '@dsh-chaos/report-schema'
import { evidenceOf } from './words/evidence.ts'

/** An attempt in its place: under the first try of its call, and under the program or subagent that made it. */
export interface Line {
  attempt: Attempt
  depth: number
  /** Such as `bash, retry`. */
  label: string
  /** The actions that were injected. */
  faults: string
  /** What happened, and what the agent heard. */
  story: string
  /** The work happened, and the agent heard that it failed. */
  misled: boolean
  /** The finding that it shows, and how. Empty for none. */
  evidence: string
}

type Run = Pick<History, 'attempts' | 'findings'>

/** The traits of the faults that hit it, if it ran. A fault's story holds only for the ending that the fault gives. */
function injectedTraits({ target, ran, outcome, faults }: Attempt): Traits[] {
  const traits = faults.map(({ action }) => faultTraits({ target, action }))
  return ran > 0 ? traits.filter(({ story }) => story?.outcome === outcome) : []
}

function storyOf(attempt: Attempt): string {
  const { ran, outcome, code, intercepted } = attempt
  const withCode = (words: string): string => (code ? `${words} (${code})` : words)
  const heard = withCode('failed')
  const story = injectedTraits(attempt)[0]?.story
  if (story) return withCode(story.words)
  if (attempt.landedAfter !== undefined) {
    const when = attempt.landedAfter === attempt.id ? 'later' : `after #${attempt.landedAfter}`
    return `the caller heard a timeout, and the work ${ran > 0 ? 'happened' : 'was refused'} ${when}`
  }
  if (outcome === 'unfinished') return ran > 0 ? 'started, and never ended' : 'never ended'
  if (outcome === 'unknown') return 'handled inside the agent, outcome unknown'
  if (isModel(attempt)) return outcome === 'ok' ? 'replied' : heard
  if (intercepted) return `never reached the tool, ${outcome === 'ok' ? 'answered by a plugin' : heard}`
  if (outcome !== 'ok') return ran > 0 ? `ran, and ${heard}` : `did not run, ${heard}`
  if (findTarget(attempt).endsUnseen) return 'started'
  return ran > 1 ? `ran ${ran} times, succeeded` : 'ran, succeeded'
}

export function timeline({ attempts, findings = [] }: Run): Line[] {
  const evidence = evidenceOf(findings)
  const firstTry = new Map<number, Attempt>()
  const sameArguments = new Map<string, Attempt>()
  const children = new Map<number | undefined, Omit<Line, 'depth'>[]>()
  const seen = new Set<number | undefined>()
  /** By agent, its latest attempt of a tool. */
  const lastTool = new Map<number, number>()
  for (const attempt of attempts) {
    const { id, call, route, service, target, fingerprint, agent, nested, parent, faults } = attempt
    if (seen.has(id)) continue
    const hasEffects = !isModel(attempt)
    const first = firstTry.get(call)
    const twin = sameArguments.get(fingerprint)
    const kind = first
      ? 'retry'
      : attempt.session
        ? 'second session'
        : twin && hasEffects
          ? `same as #${twin.id}`
          : nested
            ? 'nested'
            : agent > 0
              ? `subagent ${agent}`
              : ''
    const misled =
      attempt.landedAfter !== undefined || injectedTraits(attempt).some(({ looksLike }) => looksLike === 'lost reply')
    const label = [
      calleeName(attempt, '') + (route ? ` (route ${route})` : service ? ` (${service})` : ''),
      attempt.purpose,
      kind,
    ]
      .filter(Boolean)
      .join(', ')
    const line = {
      attempt,
      label,
      faults: faults.map(({ action }) => action).join(' + '),
      story: [storyOf(attempt), ...faults.flatMap(({ action }) => faultTraits({ target, action }).effect ?? [])].join(
        '; ',
      ),
      misled,
      evidence: evidence.get(id) ?? '',
    }
    // After a restart, a request to the model is made again although tools ran in between, and must stay after them.
    const isAdjacent = first && (hasEffects || (lastTool.get(agent) ?? 0) < first.id)
    if (hasEffects) lastTool.set(agent, id)
    const owner = isAdjacent ? first.id : seen.has(parent) ? parent : undefined
    if (!children.get(owner)?.push(line)) children.set(owner, [line])
    if (!first) firstTry.set(call, attempt)
    if (!twin) sameArguments.set(fingerprint, attempt)
    seen.add(id)
  }
  const under = (owner: number | undefined, depth: number): Line[] =>
    (children.get(owner) ?? []).flatMap((line) => [{ ...line, depth }, ...under(line.attempt.id, depth + 1)])
  return under(undefined, 0)
}

/** At most `most` lines: the evidence, and then those from just before the first fault. And how many are left out. */
export function excerpt(lines: Line[], most: number): { lines: Line[]; omitted: number } {
  const fault = lines.findIndex(({ faults }) => faults)
  const from = Math.max(0, Math.min(fault < 0 ? Infinity : fault - 2, lines.length - most))
  const marked = lines.filter(({ evidence }) => evidence)
  const kept = new Set(
    [...new Set([...marked.slice(-1), ...marked.slice(0, most / 2), ...lines.slice(from, from + most)])].slice(0, most),
  )
  return { lines: lines.filter((line) => kept.has(line)), omitted: Math.max(0, lines.length - most) }
}

/** For narrow formats: a model attempt that went well says little, unless it is a retry or went to another route. */
export function notable(run: Run): Line[] {
  const usual = run.attempts.find(({ route }) => route)?.route
  return timeline(run).filter(
    ({ attempt, faults, label, evidence }) =>
      !isModel(attempt) ||
      faults ||
      evidence ||
      attempt.outcome !== 'ok' ||
      label.endsWith('retry') ||
      attempt.route !== usual,
  )
}
