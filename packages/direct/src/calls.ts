import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { PlayedCall, CallResult, Trial } from '@dsh-chaos/backend/internal'
import {
  cut,
  fingerprint,
  hashText,
  isRecord,
  mcpText,
  sample,
  toolEffect,
  faultTraits,
  type Abilities,
  type CallAttempt,
  type Outcome,
  type Pipeline,
  type Stall,
} from '@dsh-chaos/core/internal'
import type { Change, UntimedEvent } from '@dsh-chaos/report-schema/internal'
import type { Watch } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { changesBetween, looksLikeError, soundsWorse } from '@dsh-chaos/judge/internal'
import {
  attemptOn,
  foldersOf,
  type Link,
  hintsOf,
  resultCodec,
  timeoutOf,
  timeoutWords,
  serverOf,
} from '@dsh-chaos/mcp-proxy/internal'
import { pathIn } from '@dsh-chaos/stores/internal'
import { steadyWords } from './ask-again.ts'
import type { Clock } from './clock.ts'
import { countWrites, seededMidway, settledState, type Usual } from './pace.ts'
import type { Early, Playing } from './player.ts'
import { MAX_REPLY, readBack } from './reads.ts'
import type { Toolbox, ToolboxOptions } from './toolbox.ts'

export interface Calling {
  scenario: Scenario
  trial: Trial
  toolbox: Toolbox
  place: ToolboxOptions
  /** Only for a run that has a rule with `real`. */
  fillDisk?(this: void, full: boolean): Promise<void>
  pipeline: Pipeline
  storage: Partial<Abilities>
  processes: Watch
  clock: Clock
  /** Fires when the run is over. */
  signal: AbortSignal
  emit(event: UntimedEvent): void
  /** By each call's fingerprint, and how many like it came before. Runs with no fault fill it. */
  usual: Map<string, Usual>
}

/** A call that has been made, and the faults that it got. */
interface Made {
  tool: string
  result: CallResult
  actions: string[]
}

function unknownTool(tool: string, signal: AbortSignal): CallAttempt {
  const message = `there is no tool "${tool}"`
  return {
    signal,
    disposed: signal,
    proceed: async () => ({ ok: false, code: 'UNKNOWN_TOOL', message }),
    textOf: (outcome) => (outcome.ok ? '' : outcome.message),
  }
}

/** A reply for which `isError` holds is marked as one. */
function markingErrors(link: Link, isError: (text: string) => boolean): Link {
  return {
    ...link,
    async send(...request) {
      const reply = await link.send(...request)
      const result = reply?.result
      return isRecord(result) && !result.isError && isError(mcpText(result))
        ? { ...reply, result: { ...result, isError: true } }
        : reply
    },
  }
}

/** The workspace's folders, behind those in which a call is known to write, as far as they are there yet. */
function foldersToWatch(changes: Change[], place: ToolboxOptions): string[] {
  const located = (path: string): string => place.sandbox.locate(path)
  const nearest = (path: string): string => (existsSync(located(path)) ? path : nearest(dirname(path)))
  const known = changes.map(({ path }) =>
    nearest(dirname(/^[~/]/.test(path) ? pathIn(path, place) : join(place.workspace, path))),
  )
  return [...new Set([...known, ...foldersOf(place.workspace)])].map(located)
}

/** An id from an earlier reply differs in every run, and its placeholder does not. */
export const writtenFingerprint = ({ call, args = {}, written = args }: PlayedCall, workspace: string): string =>
  fingerprint(call, written, workspace)

/** Returns the function that makes a script's calls, with a checkpoint on each side of them. */
export function callMaker(calling: Calling): Playing['make'] {
  const { scenario, trial, toolbox, place, fillDisk, pipeline, clock, signal, emit, usual } = calling
  const { workspace } = trial
  const reads = scenario.spec.expect.readBack
  const counts = new Map<string, number>()
  let calls = 0
  let latest: Change[] | undefined

  async function checkpoint(changes: Change[], more?: { restarted: boolean; unread?: string }): Promise<Change[]> {
    emit({ type: 'checkpoint', ...more })
    await trial.checkpoint(changes)
    return (latest = changes)
  }

  const callFingerprint = (call: PlayedCall): string => writtenFingerprint(call, workspace)
  const callKey = (call: PlayedCall): string => `${callFingerprint(call)} ${counts.get(callFingerprint(call)) ?? 0}`
  const usualCall = (call: PlayedCall): Usual | undefined =>
    usual.get(callKey(call)) ?? usual.get(`${callFingerprint(call)} 0`)

  /** Only a stand-in has a timeout of its own. */
  function standInStall(tool: string): Stall<Outcome> | undefined {
    const standIn = scenario.standIns.find(({ name }) => name === tool)
    if (!standIn) return undefined
    const end: Outcome = { ok: false, code: 'TIMEOUT', message: timeoutWords(standIn) }
    return { afterMs: trial.skipWaits ? 0 : timeoutOf(standIn), end }
  }

  /** Moves the clock on in place of a wait. A delay is real where there are servers, whose clocks stay. */
  function skipWait(tool: string, action: string, delayMs: number, hurry: AbortController): void {
    const standIn = scenario.standIns.find(({ name }) => name === tool)
    const { stalls, defersWork } = faultTraits({ target: 'tool', action })
    if (stalls) clock.skip(standIn ? timeoutOf(standIn) : Infinity)
    if (!defersWork || scenario.mcp.length > 0) return
    clock.skip(delayMs)
    hurry.abort()
  }

  async function attempt(call: PlayedCall, more: Partial<CallAttempt>, isOverlapped = false): Promise<Made> {
    const { call: tool, args = {} } = call
    const listed = toolbox.tools().get(tool)
    const hurry = new AbortController()
    const known = usualCall(call)
    const actions: string[] = []
    const effect = toolEffect(tool, hintsOf(listed))
    let plainError = false
    let id: number | undefined
    function isError(text: string): boolean {
      if (!listed || !known || trial.mode !== 'experiment') return false
      const isFaulted = isOverlapped || actions.length > 0
      return (plainError = isFaulted
        ? soundsWorse(text, known.reply)
        : looksLikeError(text) && !looksLikeError(known.reply))
    }
    const link = toolbox.link(tool, args)
    const plain =
      link &&
      attemptOn(markingErrors(link, isError), resultCodec(tool, listed), { signal, disposed: hurry.signal, workspace })
    const own: CallAttempt = {
      ...(plain ?? unknownTool(tool, signal)),
      ...more,
      stall: () => standInStall(tool),
      began: (number) => (id = number),
      decided({ injected, action, delayMs = 0 }) {
        if (injected) actions.push(action)
        if (injected && trial.skipWaits) skipWait(tool, action, delayMs, hurry)
      },
    }
    const outcome = await pipeline
      .run({ target: 'tool', tool, args, effect, callId: `call-${++calls}`, workspace }, own)
      .finally(plain?.release)
    const text = own.textOf!(outcome)
    const isPlainError = plainError || (!!listed && outcome.ok && trial.mode !== 'experiment' && looksLikeError(text))
    const placeless = text.replaceAll(workspace, '')
    emit({
      type: 'reply',
      id: id!,
      written: callFingerprint(call),
      text: cut(text, MAX_REPLY),
      hashes: [placeless, steadyWords(placeless)].map((one) => hashText(one)),
      isPlainError,
      soundsWorse: known && soundsWorse(text, known.reply),
    })
    return { tool, actions, result: { text, failed: !outcome.ok } }
  }

  async function withNoSpace(work: () => Promise<Outcome>): Promise<Outcome> {
    await fillDisk!(true)
    return work().finally(() => fillDisk!(false))
  }

  /** Reads the stores after some calls, and with `readBack`, has the server read them too. */
  async function readAfter(made: Made[], before: Change[], known: Usual | undefined): Promise<Change[]> {
    const [{ tool, actions }] = made as [Made]
    const server = serverOf(scenario, tool)
    const isKilled = actions.includes('disconnect') || actions.includes('abandon')
    const worksOn = server && (actions.includes('abort') || (isKilled && 'url' in server))
    const after = await (worksOn ? settledState(trial.changes, before, known) : trial.changes())
    if (!reads || actions.length === 0) return checkpoint(after, { restarted: isKilled })
    // Files that no failed call has touched are as the server left them.
    const restarts = !isKilled && made.some(({ result }) => result.failed) && changesBetween(before, after).length > 0
    if (restarts) await toolbox.restart()
    const unread = await readBack(reads, toolbox, place)
    // A server may mend its files as it starts, or at its first read.
    const restarted = isKilled || restarts
    return checkpoint(restarted ? await trial.changes() : after, { restarted, unread })
  }

  return async (call, later) => {
    await toolbox.reconnect(call.call)
    const before = latest ?? (await checkpoint(await trial.changes()))
    const key = callKey(call)
    const known = usual.get(key)
    const ended = new AbortController()
    const server = serverOf(scenario, call.call)
    let other: { early?: Early; made: Made } | undefined

    const overlap: Abilities['overlap'] = async (work, together, ahead) => {
      const second = later(ahead)
      if (!second) return work()
      together()
      const makeSecond = async (): Promise<void> => {
        const made = await attempt(second, {}, true)
        other = { early: ahead > 0 ? { call: second, result: made.result } : undefined, made }
      }
      if (trial.serial === 'reversed') return makeSecond().then(work)
      return trial.serial ? work().finally(makeSecond) : (await Promise.all([work(), makeSecond()]))[0]
    }
    const midway = known && (() => seededMidway(known, workspace, sample(trial.seed, 'midway', 1), ended.signal))
    const process = toolbox.processOf(call.call)
    const untilWrite: CallAttempt['untilWrite'] =
      process &&
      ((nth, work) => process.untilWrite(foldersToWatch([...(known?.after ?? []), ...before], place), nth, work))
    const abilities = {
      ...calling.storage,
      overlap,
      untilWrite,
      withNoSpace: fillDisk && withNoSpace,
      ...(midway && { midway }),
    }

    const counted = server && trial.mode !== 'experiment' ? countWrites(workspace) : undefined
    const atRest = server && calling.processes.newcomers()
    const began = performance.now()
    const made = await clock.count(attempt(call, abilities)).finally(() => ended.abort())
    const { result } = made
    const ms = performance.now() - began
    const writes = (await counted?.()) ?? 0
    // A program that the tool has started may still be half-way through its work.
    await atRest?.()
    signal.throwIfAborted()
    await toolbox.reconnect()

    const after = await readAfter(other ? [made, other.made] : [made], before, known)
    if (trial.mode !== 'experiment') usual.set(key, { ms, writes, after, reply: result.text, failed: result.failed })
    counts.set(callFingerprint(call), (counts.get(callFingerprint(call)) ?? 0) + 1)
    return { result, early: other?.early }
  }
}
