import { basename } from 'node:path'
import { InputError, isRecord } from '@dsh-chaos/core/internal'
import { commandFailure, readConversation, textOf, type Message } from 'dsh-tool-chaos/internal'
import { linesOf } from './lines.ts'

export interface Header {
  id: string
  version?: number
  cwd?: string
  parentSession?: string
  createdAt?: number
}

export interface RecordedCall {
  id: string
  name: string
  /** JSON, unless it arrived damaged. */
  arguments: string
  /** Undefined if the log holds no result. */
  failed?: boolean
}

export interface Turn {
  task: string
  replies: { text: string; calls: RecordedCall[] }[]
  /** How it ended, if the log says. */
  ending?: string
}

export interface RecordedSession {
  header: Header
  turns: Turn[]
  /** What was skipped, and why. */
  warnings: string[]
}

interface LogEvent {
  type?: string
  data?: Message & { message?: Message; reason?: { kind?: string } }
}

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

function refuseFormat(file: string, format: string): never {
  const fix =
    'import a log in the format of DSH 0.1.0 (session.jsonl or session.jsonl.zstd), or write the script by hand'
  throw new InputError(file, `this log is in the format ${format} of a later DSH, which cannot be read`, fix)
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
  if (Number(header.version) > 0) refuseFormat(file, `session.v${String(header.version)}`)
  return header as unknown as Header
}

/** Adds what an event says to the turns so far. Results are judged and dropped, which keeps memory small. */
function note({ turns, warnings }: RecordedSession, { type, data }: LogEvent): void {
  const turn = turns.at(-1)
  if (type === 'user/message' && data && (data.source?.kind ?? 'user') === 'user') {
    const other = Array.isArray(data.content) ? data.content.find((block) => block.type !== 'text') : undefined
    if (other) warnings.push(`The task came with content of the kind "${other.type}", which cannot be replayed.`)
    if (turn?.replies.length === 0 && !turn.ending) turn.task += `\n\n${textOf(data.content)}`
    else turns.push({ task: textOf(data.content), replies: [] })
  }
  if (!turn) return
  if (type === 'turn/end') turn.ending = data?.reason?.kind
  if (type === 'assistant/message') {
    const { text, calls } = readConversation([data!.message!])[0]!
    turn.replies.push({ text, calls: calls.map(({ id, name, arguments: json }) => ({ id, name, arguments: json })) })
  }
  if (type === 'tool/result') {
    const open = turn.replies.at(-1)?.calls.filter(({ failed }) => failed === undefined) ?? []
    const asker: Message = { role: 'assistant', content: open.map((call) => ({ type: 'tool-call', ...call })) }
    for (const [at, { name, results }] of readConversation([asker, data!.message!])[0]!.calls.entries()) {
      if (results[0]) open[at]!.failed = results[0].isError || commandFailure(name, results[0].text) !== undefined
    }
  }
}

/** Streams a session log into what is needed to replay it. Events of other kinds are skipped. */
export async function readSession(file: string): Promise<RecordedSession> {
  const later = /^session\.v\d+(?=\.jsonl)/.exec(basename(file))?.[0]
  if (later) refuseFormat(file, later)
  let cut = false
  const lines = linesOf(file, () => (cut = true))
  const session: RecordedSession = {
    header: headerOf(file, (await lines.next()).value as string | undefined),
    turns: [],
    warnings: [],
  }
  const damaged: number[] = []
  let number = 1
  for await (const line of lines) {
    number++
    try {
      if (line.trim() && !/^\{"type":"[\w/-]*chunks?".*\}$/.test(line)) note(session, JSON.parse(line) as LogEvent)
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
  if (cut) session.warnings.push(`${file} is cut off at line ${number}. What is whole was imported.`)
  return session
}
