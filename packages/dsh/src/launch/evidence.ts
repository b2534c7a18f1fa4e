import { EVENT_PREFIX, historyEventSchema, type HistoryEvent } from '@dsh-chaos/report-schema/internal'

/** Far above the longest line that the reporter writes. */
const MAX_LINE = 512 * 1024
const MAX_PARSE_ERRORS = 20
const MAX_OTHER_TEXT = 16 * 1024

/** `at` is in ms since the reporter started. */
export type Stamped = HistoryEvent & { at: number }

export interface Evidence {
  events: Stamped[]
  parseErrors: { payload: string; error: string }[]
  /** A line is missing from the sequence, or stands in it twice. */
  gap: boolean
  /** The end record arrived. */
  closed: boolean
  /** The start of whatever else was on stderr. */
  otherText: string
}

export interface EvidenceReader {
  evidence: Evidence
  push(text: string): void
  /** Reads a last line that has no line ending. */
  flush(): void
}

/** Reads the reporter's lines out of stderr. Only a line with the run's secret key counts as evidence. */
export function readEvidence(key: string, onEvent: (event: Stamped) => void): EvidenceReader {
  const evidence: Evidence = { events: [], parseErrors: [], gap: false, closed: false, otherText: '' }
  const opening = `${EVENT_PREFIX}{"key":"${key}"`
  let pending = ''
  let expected = 1

  function accept({ key: _key, seq, at, ...rest }: Record<string, unknown>): void {
    if (seq !== expected) evidence.gap = true
    expected = Number(seq) + 1
    const { data, error } = historyEventSchema.safeParse(rest)
    // An event of a kind that a later reporter added.
    if (error?.issues[0]?.path[0] === 'type') return
    if (!data) throw new Error(`not a valid ${String(rest.type)} event`)
    const event = { ...data, at: Number(at) }
    evidence.closed ||= event.type === 'end'
    evidence.events.push(event)
    onEvent(event)
  }

  function readLine(line: string): void {
    // Another writer may have left its line unfinished ahead of ours.
    const ours = line.indexOf(opening)
    if (ours < 0 && !line.startsWith(EVENT_PREFIX)) {
      if (evidence.otherText.length < MAX_OTHER_TEXT) evidence.otherText += `${line.slice(0, MAX_OTHER_TEXT)}\n`
      return
    }
    const payload = line.slice(Math.max(ours, 0) + EVENT_PREFIX.length)
    try {
      const parsed: unknown = JSON.parse(payload)
      if (ours >= 0) accept(parsed as Record<string, unknown>)
    } catch (error) {
      // The parser's own message quotes the payload, and could cut through a secret.
      const reason = error instanceof SyntaxError ? 'not valid JSON' : 'not a valid event'
      if (evidence.parseErrors.length < MAX_PARSE_ERRORS) evidence.parseErrors.push({ payload, error: reason })
    }
  }

  return {
    evidence,
    push(text) {
      const lines = text.split('\n')
      lines[0] = pending + lines[0]
      pending = lines.pop()!
      for (const line of lines) readLine(line)
      if (pending.length < 2 * MAX_LINE) return
      readLine(pending.slice(0, -MAX_LINE))
      pending = pending.slice(-MAX_LINE)
    },
    flush() {
      if (pending) readLine(pending)
      pending = ''
    },
  }
}
