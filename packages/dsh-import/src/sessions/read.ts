import { InputError, isRecord } from '@dsh-chaos/core/internal'
import { noteEvent, type LogEvent } from './events.ts'
import { linesOf } from './lines.ts'
import type { Header, RecordedSession } from './types.ts'

const NEWEST_FORMAT = 4

function parse(line: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(line)
    return isRecord(value) ? value : undefined
  } catch {
    return undefined
  }
}

/** Undefined if the file is not a session log that can be read. */
export async function readHeader(file: string): Promise<Header | undefined> {
  try {
    for await (const line of linesOf(file, () => {})) return parse(line) as Header | undefined
  } catch {}
  return undefined
}

function headerOf(file: string, line: string | undefined): Header {
  const header = parse(line ?? '')
  if (header?.type !== 'session') {
    const problem =
      line === undefined
        ? 'the file is empty or damaged'
        : 'this is not a DSH session log: its first line is not a session header'
    throw new InputError(`${file}:1`, problem, 'name a session.jsonl or session.jsonl.zstd, or use --last')
  }
  if (Number(header.version) > NEWEST_FORMAT) {
    const problem = `this log is in the format session.v${String(header.version)}, and the newest that can be read is v${NEWEST_FORMAT}`
    throw new InputError(file, problem, 'update dsh-chaos, or write the script by hand')
  }
  return header as unknown as Header
}

/** Streams a session log into what is needed to replay it. */
export async function readSession(file: string): Promise<RecordedSession> {
  let cut = false
  const lines = linesOf(file, () => (cut = true))
  const session: RecordedSession = {
    header: headerOf(file, (await lines.next()).value as string | undefined),
    turns: [],
    policy: { sandboxModes: new Set(), approved: false, planMode: false },
    warnings: [],
  }
  const damaged: number[] = []
  let number = 1
  for await (const line of lines) {
    number++
    try {
      if (line.trim() && !/^\{"type":"[\w/-]*chunks?".*\}$/.test(line)) noteEvent(session, JSON.parse(line) as LogEvent)
    } catch {
      damaged.push(number)
    }
  }
  if (damaged.at(-1) === number) cut = damaged.pop() !== undefined
  if (damaged.length > 0) {
    session.warnings.push(
      `${file}:${damaged[0]}: ${damaged.length} damaged line(s) were skipped, so steps may be missing.`,
    )
  }
  if (cut) session.warnings.push(`${file} is cut off at line ${number}. It was imported up to its last complete line.`)
  return session
}
