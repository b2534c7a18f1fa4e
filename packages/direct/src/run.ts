import { once, setMaxListeners } from 'node:events'
import {
  chaosConfig,
  createRecorder,
  recordConfig,
  runEnvironment,
  startModule,
  storageAbilities,
  type Context,
  type Trial,
} from '@dsh-chaos/backend/internal'
import {
  createPipeline,
  faultTraits,
  isBelowTools,
  MCP_CLIENT_WAIT_MS,
  ORPHAN_MS,
  seconds,
} from '@dsh-chaos/core/internal'
import { hintsOf } from '@dsh-chaos/mcp-proxy/internal'
import type { AskedAgain, RunEnd, RunEvent, RunRecord, UntimedEvent } from '@dsh-chaos/report-schema/internal'
import { ServiceError, setRunTimeout } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { askAgain, callToRepeat, type MadeCall } from './ask-again.ts'
import { callMaker, writtenFingerprint } from './calls.ts'
import { createClock } from './clock.ts'
import { StartError } from './connect.ts'
import type { Usual } from './pace.ts'
import { playScript, type Playing } from './player.ts'
import { readBack, readStateByCall } from './reads.ts'
import { openServers, type Servers } from './servers.ts'

const AFTER_DROP_MS = 150

/** Plays the script once, in this process. With `kept`, it uses those servers, and leaves them running. */
export async function runDirect(
  scenario: Scenario,
  context: Context,
  trial: Trial,
  usual: Map<string, Usual>,
  kept?: Servers,
): Promise<RunRecord> {
  const { spec, dir, turns } = scenario
  const { workspace, sandbox } = trial
  const events: RunEvent[] = []
  const over = new AbortController()
  const { signal } = over
  setMaxListeners(0, signal)
  /** The first end counts, and nothing that follows it is recorded. */
  const finish = (end: RunEnd): void => over.abort(end)
  const emit = (event: UntimedEvent): void => void (signal.aborted || events.push({ ...event, at: clock.now() }))
  let late = `The turn outlived its timeout of ${seconds(spec.timeout)}.`
  let hasDropped = false
  let followsFault = false
  const outlived: string[] = []
  const made: MadeCall[] = []
  /** Set as the run is concluded: its events, and the processes that it has by then. */
  let judged: { events: RunEvent[]; pids: number[]; again?: AskedAgain } | undefined
  const env = runEnvironment(scenario, workspace)
  const module = scenario.model!.module ? startModule(scenario.model!.module, { sandbox, workspace, env }) : undefined
  if (module) trial.defer(module.close)
  const clock = createClock(sandbox.clock, spec.timeout, signal, emit, () => {
    const stall = module?.stall()
    if (stall) emit({ type: 'problem', code: 'check-broken', message: stall })
    finish({ kind: 'stopped', why: 'timeout', message: late })
  })
  const halt = (message: string): void => finish({ kind: 'stopped', why: 'limit', message })
  const recorder = createRecorder(recordConfig(scenario, context, trial), { emit, halt })
  const pipeline = createPipeline(chaosConfig(scenario, trial), {
    recorder,
    emit(event) {
      emit(event)
      const fault = event.type === 'decision' && event.decision.injected && event.decision
      followsFault ||= !!fault
      if (fault && fault.action === 'abandon') clock.allow(ORPHAN_MS + spec.timeout)
      if (!fault || scenario.mcp.length === 0 || !isBelowTools(fault)) return
      hasDropped ||= fault.action === 'disconnect'
      if (faultTraits(fault).stalls)
        late = `We waited ${seconds(Math.round(clock.allow(MCP_CLIENT_WAIT_MS) / 1000) * 1000)} for its reply.`
    },
  })

  trial.attach?.({ pipeline, emit })

  const servers = kept ?? (await openServers(scenario, trial))
  const { toolbox, options, processes } = servers
  if (!kept) trial.defer(() => processes.kill())
  servers.run = {
    emit,
    died: (message) => (judged ? undefined : finish({ kind: 'crashed', message })),
    outlived: (names) => outlived.push(...names),
  }

  async function play(): Promise<void> {
    const fillDisk = trial.rules.some(({ real }) => real) ? await sandbox.ownDisk?.(workspace) : undefined
    await toolbox.connect()
    const annotations = Object.fromEntries([...toolbox.tools()].map(([tool, listed]) => [tool, hintsOf(listed)]))
    emit({ type: 'armed', tools: Object.keys(annotations).sort(), annotations })
    const { state, readBack: reads } = spec.expect
    if (typeof state === 'object') await trial.readStateWith(() => readStateByCall(state, toolbox, options))
    const pids = (): number[] => processes.find().map(({ pid }) => pid)
    const storage = storageAbilities({ ...trial, pids, locate: (path) => sandbox.locate(path) })
    const makeCall = callMaker({
      storage,
      processes,
      scenario,
      trial,
      toolbox,
      place: options,
      fillDisk,
      pipeline,
      clock,
      signal,
      emit,
      usual,
    })
    const make: Playing['make'] = async (call, later) => {
      const written = writtenFingerprint(call, workspace)
      const known = usual.get(`${written} 0`)
      const { result, early } = await makeCall(call, later)
      made.push({ call, written, result, followsFault, usual: known?.failed ? undefined : known?.reply })
      return { result, early }
    }
    const { faulted, ...model } = scenario.model!
    const played = faulted && trial.mode === 'experiment' ? { ...model, script: faulted } : model
    await playScript({
      model: played,
      decide: module && ((...args) => clock.count(Promise.resolve(module.decide(...args)))),
      turns,
      known: { cwd: workspace, dir },
      recorder,
      emit,
      make,
      isOver: () => made.length > 0 && made.at(-1)!.written === trial.askAgain?.calls?.last,
      afterTurn: () => pipeline.endTurn(spec.timeout),
    })
    // A server may die of a dropped connection a moment after its reply.
    if (hasDropped) await new Promise<void>((resolve) => setRunTimeout(sandbox.clock, resolve, AFTER_DROP_MS))
    await trial.settle()
    if (callToRepeat(made, trial.askAgain) && !signal.aborted) {
      judged = { events: [...events], pids: pids() }
      pipeline.disarm()
      await trial.conclude(judged.events)
      judged.again = await askAgain(made, trial.askAgain!, toolbox, options)
      return trial.beforeExit()
    }
    if (!reads || trial.mode !== 'baseline') return
    await toolbox.restart()
    emit({ type: 'checkpoint', restarted: true, unread: await readBack(reads, toolbox, options) })
    await trial.checkpoint()
  }

  function endAfterError(error: unknown): RunEnd {
    const { message } = error as Error
    if (error instanceof StartError)
      return events.some(({ type }) => type === 'armed')
        ? { kind: 'crashed', message: message.replace('did not start', 'did not start again'), atRestart: true }
        : { kind: 'not-started', message }
    const why = error instanceof ServiceError ? error.problem : { message: `The scripted model broke: ${message}` }
    emit({ type: 'problem', code: 'check-broken', ...why })
    return { kind: 'exited' }
  }

  const interrupt = (): void => halt('The run was interrupted.')
  const ended = once(signal, 'abort')
  context.signal.addEventListener('abort', interrupt)
  if (context.signal.aborted) interrupt()
  void play().then(
    () => finish({ kind: 'exited' }),
    (error: unknown) => finish(endAfterError(error)),
  )
  await ended
  context.signal.removeEventListener('abort', interrupt)
  const end = signal.reason as RunEnd
  if (!kept || end.kind !== 'exited') await servers.close(end.kind !== 'exited')
  context.signal.throwIfAborted()
  const survivors = end.kind === 'exited' && !kept ? await processes.survivors() : []
  const leaked = [
    ...outlived,
    ...survivors.flatMap(({ pid, name }) => (judged && !judged.pids.includes(pid) ? [] : name)),
  ]
  return { events: judged?.events ?? events, end, gaps: [], leaked, again: judged?.again }
}
