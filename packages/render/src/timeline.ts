import type { Attempt } from '@dsh-chaos/report-schema'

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
}

function storyOf({ target, ran, outcome, code, intercepted, faults }: Attempt, misled: boolean): string {
  const heard = `failed${code ? ` (${code})` : ''}`
  if (outcome === 'unfinished') return ran > 0 ? 'started, and never ended' : 'never ended'
  if (misled) return `the work happened, the agent heard that it ${heard}`
  if (target === 'model') return outcome === 'ok' ? 'replied' : heard
  if (intercepted) return `never reached the tool, ${outcome === 'ok' ? 'answered by a plugin' : heard}`
  if (outcome !== 'ok') return ran > 0 ? `ran, and ${heard}` : `did not run, ${heard}`
  const wrong = faults.some(({ action }) => ['truncate', 'empty', 'corrupt'].includes(action))
  return ran > 1
    ? `ran ${ran} times, succeeded`
    : wrong
      ? 'ran, and the agent got a wrong result as a success'
      : 'ran, succeeded'
}

export function timeline(attempts: Attempt[]): Line[] {
  const firstTry = new Map<number, Attempt>()
  const sameArguments = new Map<string, Attempt>()
  const children = new Map<number | undefined, Omit<Line, 'depth'>[]>()
  const seen = new Set<number | undefined>()
  for (const attempt of attempts) {
    const { id, call, tool, route, target, fingerprint, agent, nested, parent, ran, outcome, faults } = attempt
    if (seen.has(id)) continue
    const [first, twin] = [firstTry.get(call), sameArguments.get(fingerprint)]
    const kind = first
      ? 'retry'
      : twin && target === 'tool'
        ? `same as #${twin.id}`
        : nested
          ? 'nested'
          : agent > 0
            ? `subagent ${agent}`
            : ''
    const misled =
      target === 'tool' &&
      ran > 0 &&
      outcome === 'error' &&
      faults.some(({ action }) => action === 'lose-result' || action === 'block')
    const label = [tool || (target === 'model' ? `model${route ? ` ${route}` : ''}` : '(no name)'), kind]
      .filter(Boolean)
      .join(', ')
    const line = {
      attempt,
      label,
      faults: faults.map(({ action }) => action).join(' + '),
      story: storyOf(attempt, misled),
      misled,
    }
    const owner = first?.id ?? (seen.has(parent) ? parent : undefined)
    if (!children.get(owner)?.push(line)) children.set(owner, [line])
    if (!first) firstTry.set(call, attempt)
    if (!twin) sameArguments.set(fingerprint, attempt)
    seen.add(id)
  }
  const under = (owner: number | undefined, depth: number): Line[] =>
    (children.get(owner) ?? []).flatMap((line) => [{ ...line, depth }, ...under(line.attempt.id, depth + 1)])
  return under(undefined, 0)
}

/** At most `most` lines, from just before the first fault, and how many are left out. */
export function excerpt(lines: Line[], most: number): { lines: Line[]; omitted: number } {
  const fault = lines.findIndex(({ faults }) => faults)
  const from = Math.max(0, Math.min(fault < 0 ? Infinity : fault - 2, lines.length - most))
  return { lines: lines.slice(from, from + most), omitted: Math.max(0, lines.length - most) }
}

/** For narrow formats: a model attempt that went well says little, unless it is a retry or went to another route. */
export function notable(attempts: Attempt[]): Line[] {
  const usual = attempts.find(({ target }) => target === 'model')?.route
  return timeline(attempts).filter(
    ({ attempt, faults, label }) =>
      attempt.target !== 'model' ||
      faults ||
      attempt.outcome !== 'ok' ||
      label.endsWith('retry') ||
      attempt.route !== usual,
  )
}
