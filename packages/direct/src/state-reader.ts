import { closeSync, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import type { Trial } from '@dsh-chaos/backend/internal'
import { cut, didYouMean, fill, hashText, mapStrings, seconds } from '@dsh-chaos/core/internal'
import { maskClock, withEdits, type Clock } from '@dsh-chaos/judge/internal'
import { resultCodec, type ServerContext } from '@dsh-chaos/mcp-proxy/internal'
import type { Change, Expect, ScenarioSpec, State, StatePart } from '@dsh-chaos/report-schema/internal'
import { OBSERVER, shell } from '@dsh-chaos/sandbox/internal'
import { pathIn } from '@dsh-chaos/stores/internal'
import { looksLikeError } from './plain-errors.ts'
import type { Toolbox, ToolboxOptions } from './toolbox.ts'

/** Well above what a report shows, so that a secret is masked before the text is cut through it. */
const TEXT_BYTES = 16_384
export const MAX_REPLY = 1000
const MAX_TEXTS = 50
const MAX_OUTPUT_MIB = 64

/** `expect.state` cannot work, whatever the state. */
export class StateError extends Error {}

function readStart(file: string): string | undefined {
  try {
    const descriptor = openSync(file, 'r')
    const bytes = Buffer.alloc(TEXT_BYTES)
    const length = readSync(descriptor, bytes)
    closeSync(descriptor)
    return bytes.toString('utf8', 0, length)
  } catch {
    return undefined
  }
}

const clockSince = (from: number): Clock => ({ from, to: Date.now(), offsetMinutes: new Date().getTimezoneOffset() })

function signedRecords({ edits = {} }: Change): string[] {
  return Object.entries(edits).flatMap(([section, { added, removed }]) => [
    ...removed.map((record) => `- ${section && `${section}: `}${record}`),
    ...added.map((record) => `+ ${section && `${section}: `}${record}`),
  ])
}

/** The full path, in the run, of a part of its state. */
export const pathOfPart = (part: string, place: ServerContext): string =>
  /^[~/]/.test(part) ? pathIn(part, place) : join(place.workspace, part)

/** `seeded` are the paths of the scenario's own `files`. */
export function filesReader(changes: Trial['changes'], place: ServerContext, seeded: string[]): () => Promise<State> {
  const known = new Map<string, StatePart>()
  const began = Date.now()
  function read(change: Change, shows: boolean): StatePart {
    const { path, was, is } = change
    const edited = withEdits(change, clockSince(began))
    const isText = is?.lines !== undefined
    const tables = is?.unit === 'row' ? Object.keys(is.records!).filter((name) => !was?.records?.[name]) : []
    const records = [...tables.map((name) => `+ (the table ${name})`), ...signedRecords(edited)]
    return {
      hash: is?.hash ?? '',
      added: !was,
      seeded: seeded.includes(path),
      binary: is?.unit === 'blob',
      folder: is?.hash === 'folder',
      blank: !!is?.bytes && records.length === 0,
      byRecords: !!is?.unit && !isText && is.unit !== 'blob',
      records: is?.unit || !is ? records : undefined,
      timeless: edited.timeless,
      text:
        shows && isText
          ? readStart(place.sandbox.locate(pathOfPart(path, place)))?.replaceAll(place.workspace, '{{cwd}}')
          : undefined,
    }
  }
  function cachedPart(change: Change, shows: boolean): StatePart {
    const key = `${change.is?.hash} ${change.path}`
    return known.get(key) ?? known.set(key, read(change, shows)).get(key)!
  }
  return async () =>
    Object.fromEntries((await changes()).map((change, at) => [change.path, cachedPart(change, at < MAX_TEXTS)]))
}

type Reading = { text: string; failed: boolean }

async function readByCommand(
  command: string,
  { workspace, sandbox, env, signal, timeoutMs }: ToolboxOptions,
): Promise<Reading> {
  const maxBytes = MAX_OUTPUT_MIB * 1024 * 1024
  const ran = await shell(command, {
    cwd: workspace,
    sandbox,
    env: { ...env, [OBSERVER]: '1' },
    signal,
    timeoutMs,
    maxBytes,
    sweep: true,
  })
  if (ran.timedOut) throw new StateError(`it did not end within ${seconds(timeoutMs)}`)
  if (ran.overflowed) throw new StateError(`it printed more than the limit of ${MAX_OUTPUT_MIB} MiB`)
  if (ran.exitCode === 127 || ran.stderr.includes('command not found')) throw new StateError(ran.stderr.trim())
  const failed = ran.exitCode !== 0
  return {
    text: failed ? `${ran.stdout}(exit code ${ran.exitCode}) ${ran.stderr.trim().split('\n').at(-1)}` : ran.stdout,
    failed,
  }
}

async function readByCall(
  { call, args = {} }: Extract<Expect['state'], object>,
  toolbox: Toolbox,
  { workspace, dir, timeoutMs }: ToolboxOptions,
): Promise<Reading> {
  const places: Record<string, string> = { cwd: workspace, dir }
  const link = toolbox.link(
    call,
    mapStrings(args, (text) => fill(text, (name) => places[name])),
  )
  if (!link) throw new StateError(`there is no tool "${call}".${didYouMean(call, toolbox.tools().keys())}`)
  const reply = await link.send(AbortSignal.timeout(timeoutMs), {})
  if (!reply) throw new StateError(`${call} gave no reply`)
  const codec = resultCodec(call, undefined)
  const outcome = codec.toOutcome(reply)
  return { text: `${outcome.ok ? '' : '(error) '}${codec.textOf(outcome)}`, failed: !outcome.ok }
}

/** What the first of these calls to fail says. */
export async function readBack(
  calls: Expect['readBack'] = [],
  toolbox: Toolbox,
  options: ToolboxOptions,
): Promise<string | undefined> {
  for (const call of calls) {
    const { text, failed } = await readByCall(call, toolbox, options).catch((error: Error) => ({
      text: error.message,
      failed: true,
    }))
    if (failed || looksLikeError(text)) return `${call.call} said: ${cut(text.replace(/^\(error\) /, ''), MAX_REPLY)}`
  }
  return undefined
}

/** Returns a reader of the run's state, which throws a `StateError`. A reading that fails is a state of its own. */
export function stateReader(
  { expect: { state: spec }, files }: ScenarioSpec,
  trial: Trial,
  toolbox: Toolbox,
  options: ToolboxOptions,
): () => Promise<State> {
  if (spec === undefined) return filesReader(trial.changes, options, Object.keys(files))
  const began = Date.now()
  return async () => {
    const reading = await (typeof spec === 'string' ? readByCommand(spec, options) : readByCall(spec, toolbox, options))
    const text = reading.text.replaceAll(trial.workspace, '{{cwd}}')
    const records = text
      .trimEnd()
      .split('\n')
      .map(maskClock(clockSince(began)))
      .map((line) => `+ ${line}`)
    return { '': { hash: hashText(text), records, failed: reading.failed, text: text.slice(0, TEXT_BYTES) } }
  }
}
