import { rm } from 'node:fs/promises'
import { drained, watchProcesses, type Exit } from '@dsh-chaos/workspace/internal'
import { asset } from '../assets.ts'
import { ROW, type ListenerOrder, type WarmTrial } from '../driver/config.ts'
import type { Host } from '../find/dsh.ts'
import { insertedBy, rowName } from '../patch/rows.ts'
import { despiteBootRace } from './boot-race.ts'
import { boot } from './boot.ts'
import { readEvidence, type EvidenceReader } from './evidence.ts'
import { watchdog, type Recording, type Stop } from './recording.ts'
import { effectivePatch, rowConfigs, sessionsIn, type Place, type RunRequest } from './request.ts'
import type { Stage } from './stage.ts'

/** A booted host that runs one trial after another in the same workspace. */
export interface WarmHost {
  /** False once it has died or been ended. */
  readonly alive: boolean
  /** Whatever it said on stderr while it booted. */
  bootText: string
  run(request: RunRequest, order: ListenerOrder): Promise<Recording>
  close(): Promise<void>
}

/** Storing each step of a session that nobody will read takes two fifths of a warm trial. */
const STORAGE_ROWS = ['session-persistence-jsonl', 'session-checkpoint-policy', 'session-title-llm']
/** For a host that makes much short-lived garbage, and does not live long enough to repay the top optimiser. */
const V8_FLAGS = ['--min-semi-space-size=32', '--max-opt=2']

async function launch(stage: Stage, first: RunRequest, place: Place, storesSessions: boolean): Promise<WarmHost> {
  first.signal?.throwIfAborted()
  const inserted = insertedBy(stage.entries).flatMap(({ id }) => id ?? [])
  const patch = [
    ...effectivePatch(stage, first, place),
    ...['headless-runner', ...(storesSessions ? [] : STORAGE_ROWS)].map((id) => ({ id, disabled: true })),
    { insert: [{ id: ROW.warm, name: rowName(asset('warm.mjs')), config: { inserted } }] },
  ]
  const [program, ...script] = stage.host.command
  const host: Host = { ...stage.host, command: [program, ...(script.length > 0 ? V8_FLAGS : []), ...script] }
  const { child, end, exited, key, scope } = boot({ ...stage, host }, patch, place, first.task)
  let reader: EvidenceReader | undefined
  let finish: (() => void) | undefined
  let exit: Exit | undefined
  let closing: Promise<void> | undefined
  let trials = 0
  const close = (): Promise<void> => (closing ??= end())
  child.stdout.resume()
  child.stderr.setEncoding('utf8').on('data', (text: string) => reader?.push(text))
  void exited.then((ending) => {
    exit = ending
    finish?.()
  })

  /** Reads one recording, up to its end record. */
  async function record(ownKey: string, { timeoutMs, signal }: RunRequest): Promise<Recording> {
    const processes = watchProcesses(scope)
    let stopped: Stop | undefined
    const guard = watchdog(timeoutMs, (why) => {
      stopped ??= why
      void close()
    })
    const { evidence } = (reader = readEvidence(ownKey, (event) => {
      guard.observe(event)
      if (event.type === 'end') finish?.()
    }))
    signal?.addEventListener('abort', close)
    if (!exit) await new Promise<void>((resolve) => (finish = resolve))
    guard.cancel()
    signal?.removeEventListener('abort', close)
    if (exit || closing) await close()
    signal?.throwIfAborted()
    const survivors = closing ? [] : processes.find(child.pid).map(({ name }) => name)
    const reap = async (): Promise<void> =>
      void (survivors.length > 0 && (await processes.kill(child.pid, { spare: true })))
    return { evidence, exit: exit ?? { exitCode: 0, signal: null }, stopped, survivors, reap }
  }

  const booted = await record(key, first)
  await booted.reap()
  // Its last words may still be in the pipe.
  if (exit) await drained(child)
  return {
    get alive() {
      return !exit && !closing
    },
    bootText: booted.evidence.otherText,
    async run(request, order) {
      // Trials slow down as stored sessions pile up.
      if (storesSessions) await rm(sessionsIn(place.scratch), { recursive: true, force: true }).catch(() => {})
      request.signal?.throwIfAborted()
      const ownKey = `${key}-${++trials}`
      const trial: WarmTrial = { task: request.task, configs: rowConfigs(stage, request, ownKey), order }
      const recording = record(ownKey, request)
      child.stdin.write(`${JSON.stringify(trial)}\n`)
      return recording
    },
    close,
  }
}

/** Subagents are resumed from the stored session, so they need `storesSessions`. */
export function bootWarm(stage: Stage, first: RunRequest, place: Place, storesSessions: boolean): Promise<WarmHost> {
  return despiteBootRace(
    () => launch(stage, first, place, storesSessions),
    ({ alive, bootText }) => (alive ? undefined : bootText),
  )
}
