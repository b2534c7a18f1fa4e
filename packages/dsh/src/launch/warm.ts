import { rm } from 'node:fs/promises'
import { JsExpression } from '@dsh-chaos/scenario/internal'
import { drained, watchProcesses, type Exit } from '@dsh-chaos/sandbox/internal'
import { asset } from '../assets.ts'
import { ROW, type Guest, type ListenerOrder, type WarmConfig, type WarmTrial } from '../driver/config.ts'
import type { Host } from '../find/dsh.ts'
import { rowName } from '../patch/rows.ts'
import { boot } from './boot.ts'
import { readEvidence, type EvidenceReader } from './evidence.ts'
import { watchdog, type Recording, type Stop } from './recording.ts'
import { effectivePatch, rowConfigs, scriptedTurns, sessionsIn, type HostContext, type RunRequest } from './request.ts'
import { homeIn, type LaunchConfig } from './launch-config.ts'

/** A booted host that runs one trial after another in the same workspace. */
export interface WarmHost {
  /** False once it has died or been ended. */
  readonly alive: boolean
  command: string[]
  /** Whatever it said on stderr while it booted. */
  bootText: string
  run(launch: LaunchConfig, request: RunRequest, order: ListenerOrder, guest?: Guest): Promise<Recording>
  close(): Promise<void>
}

/** The second would leave a file in the home for each trial, which must find the home as the first did. */
const UNUSED_ROWS = ['headless-runner', 'session-projection-cache']
/** Storing each step of a session that nobody will read takes two fifths of a warm trial. */
const STORAGE_ROWS = ['session-persistence-jsonl', 'session-checkpoint-policy']
/** For a host that makes much short-lived garbage, and does not live long enough to repay the top optimiser. */
const V8_FLAGS = ['--min-semi-space-size=32', '--max-opt=2']

/** As DSH holds a `!!js` once it has read a patch. */
const withExpressions = (_key: string, value: unknown): unknown =>
  value instanceof JsExpression ? { __jsExpr: value.source } : value

/** Subagents are resumed from the stored session, so they need `storesSessions`. */
export async function bootWarm(
  launch: LaunchConfig,
  first: RunRequest,
  place: HostContext,
  storesSessions: boolean,
): Promise<WarmHost> {
  first.signal?.throwIfAborted()
  // An earlier host in this place may have changed it.
  await rm(homeIn(place.scratch, launch), { recursive: true })
  // None of the user's code may run before the host has noted the state that each trial is to start from.
  const held = launch.rows.filter(({ id, disabled }) => id && disabled !== true)
  const config: WarmConfig = { held: Object.fromEntries(held.map(({ id, disabled = false }) => [id, disabled])) }
  const off = [...UNUSED_ROWS, ...Object.keys(config.held), ...(storesSessions ? [] : STORAGE_ROWS)]
  const patch = [
    ...effectivePatch(launch, first, place),
    ...off.map((id) => ({ id, disabled: true })),
    { insert: [{ id: ROW.warm, name: rowName(asset('warm.mjs')), config }] },
  ]
  const [program, ...script] = launch.host.command
  const host: Host = { ...launch.host, command: [program, ...(script.length > 0 ? V8_FLAGS : []), ...script] }
  const { child, command, end, exited, key, scope } = boot({ ...launch, host }, patch, place, first.turns[0]!, 'shared')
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
  async function record(ownKey: string, request: RunRequest): Promise<Recording> {
    const { timeoutMs, signal } = request
    const processes = watchProcesses(scope)
    let stopped: Stop | undefined
    const guard = watchdog(place.sandbox.clock, timeoutMs, (why) => {
      stopped ??= why
      void close()
    })
    const { evidence } = (reader = readEvidence(ownKey, (event) => {
      guard.observe(event)
      if (event.type === 'checkpoint' || event.type === 'pause') request.onPause?.(event)
      if (event.type === 'end') finish?.()
    }))
    const cancel = (): void => void close()
    signal?.addEventListener('abort', cancel)
    if (!exit) await new Promise<void>((resolve) => (finish = resolve))
    guard.cancel()
    signal?.removeEventListener('abort', cancel)
    if (exit || closing) await close()
    signal?.throwIfAborted()
    const survivors = closing ? [] : processes.find(child.pid).map(({ name }) => name)
    const reap = async (): Promise<void> =>
      void (survivors.length > 0 && (await processes.kill(child.pid, { spare: true })))
    return { evidence, exit: exit ?? { exitCode: 0, signal: null }, stopped, survivors, reap }
  }

  // Not for as long as a run may take: a cold host can do without this one.
  const booted = await record(key, { ...first, timeoutMs: 0 })
  await booted.reap()
  // Its last words may still be in the pipe.
  if (exit) await drained(child)
  return {
    get alive() {
      return !exit && !closing
    },
    command,
    bootText: booted.evidence.otherText,
    async run(scenario, request, order, guest) {
      // Trials slow down as stored sessions pile up.
      if (storesSessions) await rm(sessionsIn(place.scratch), { recursive: true, force: true }).catch(() => {})
      request.signal?.throwIfAborted()
      const ownKey = `${key}-${++trials}`
      const trial: WarmTrial = {
        turns: request.turns,
        configs: {
          ...rowConfigs(scenario, request, { key: ownKey, turns: scriptedTurns(request) }),
          ...guest?.configs,
        },
        guest,
        order,
        askAgain: request.askAgain,
      }
      const recording = record(ownKey, request)
      child.stdin.write(`${JSON.stringify(trial, withExpressions)}\n`)
      return recording
    },
    close,
  }
}
