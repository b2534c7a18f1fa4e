import { randomUUID } from 'node:crypto'
import { once, setMaxListeners } from 'node:events'
import {
  chaosConfig,
  createRecorder,
  recordConfig,
  runEnvironment,
  startModule,
  type Context,
  type Trial,
} from '@dsh-chaos/backend/internal'
import { createPipeline, seconds } from '@dsh-chaos/core/internal'
import { hintsOf, reachableServers } from '@dsh-chaos/mcp-proxy/internal'
import type { RunEnd, RunEvent, RunRecord, StateRecord, UntimedEvent } from '@dsh-chaos/report-schema/internal'
import { startTimeoutMs, watchProcesses } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { callMaker } from './calls.ts'
import { createClock } from './clock.ts'
import { StartError } from './connect.ts'
import type { Usual } from './pace.ts'
import { playScript } from './player.ts'
import { readBack, StateError, stateReader } from './state-reader.ts'
import { createToolbox, type ToolboxOptions } from './toolbox.ts'

/** Plays the script once, in this process. */
export async function runDirect(
  scenario: Scenario,
  context: Context,
  trial: Trial,
  usual: Map<string, Usual>,
): Promise<RunRecord> {
  const { spec, dir, turns } = scenario
  const { workspace, sandbox } = trial
  const events: RunEvent[] = []
  const states: StateRecord = { tools: [], steps: [] }
  const over = new AbortController()
  const { signal } = over
  setMaxListeners(0, signal)
  /** The first end counts, and nothing that follows it is recorded. */
  const finish = (end: RunEnd): void => over.abort(end)
  const emit = (event: UntimedEvent): void => void (signal.aborted || events.push({ ...event, at: clock.now() }))
  const late = `The turn outlived its timeout of ${seconds(spec.timeout)}.`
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
  const pipeline = createPipeline(chaosConfig(scenario, trial), { emit, recorder })

  trial.attach?.({ pipeline, emit })

  const marker = randomUUID()
  const processes = watchProcesses({ marker, workspace, sandbox })
  trial.defer(() => processes.kill())
  const options: ToolboxOptions = {
    sandbox,
    workspace,
    dir,
    env: { ...env, CHAOS_RUN_ID: marker },
    timeoutMs: startTimeoutMs(spec.timeout),
    signal,
    emit,
    died: (message) => finish({ kind: 'crashed', message }),
  }
  const toolbox = createToolbox({ ...scenario, mcp: await reachableServers(scenario, sandbox) }, options)

  async function play(): Promise<void> {
    const fillDisk = trial.rules.some(({ real }) => real) ? await sandbox.ownDisk?.(workspace) : undefined
    await toolbox.connect()
    states.tools = [...toolbox.tools()].map(([tool, listed]) => ({ tool, annotations: hintsOf(listed) }))
    emit({ type: 'armed', tools: states.tools.map(({ tool }) => tool).sort() })
    const readState = stateReader(spec, trial, toolbox, options)
    const make = callMaker({
      scenario,
      trial,
      toolbox,
      place: options,
      fillDisk,
      pipeline,
      clock,
      signal,
      readState,
      usual,
      steps: states.steps,
    })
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
      async afterTurn() {
        const isHolding = pipeline.isHolding()
        await pipeline.endTurn(spec.timeout)
        if ((isHolding || trial.attach) && states.steps.length > 0) states.steps.at(-1)!.after = await readState()
      },
      betweenTurns: trial.betweenTurns,
    })
    if (!spec.expect.readBack || trial.mode !== 'baseline' || states.steps.length === 0) return
    await toolbox.restart()
    states.steps.at(-1)!.unread = await readBack(spec.expect.readBack, toolbox, options)
  }

  function endAfterError(error: unknown): RunEnd {
    const { message } = error as Error
    if (error instanceof StartError)
      return events.some(({ type }) => type === 'armed')
        ? { kind: 'crashed', message: message.replace('did not start', 'did not start again'), atRestart: true }
        : { kind: 'not-started', message }
    const broke = error instanceof StateError ? '`expect.state` is broken' : 'The scripted model broke'
    emit({ type: 'problem', code: 'check-broken', message: `${broke}: ${message}` })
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
  await toolbox.close(end.kind !== 'exited')
  context.signal.throwIfAborted()
  const leaked = end.kind === 'exited' ? (await processes.survivors()).map(({ name }) => name) : []
  return { events, end, gaps: [], leaked, states }
}
