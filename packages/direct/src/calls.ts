import type { Result, Trial } from '@dsh-chaos/backend/internal'
import {
  fingerprint,
  sample,
  type Abilities,
  traitsOf,
  type CallAttempt,
  type Outcome,
  type Pipeline,
  type Stall,
} from '@dsh-chaos/core/internal'
import type { ScriptCall, State, StateCall, StateStep } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { attemptOn, hintsOf, resultCodec, timeoutOf, timeoutWords, serverOf } from '@dsh-chaos/mcp-proxy/internal'
import type { Clock } from './clock.ts'
import { countWrites, seededMidway, settledState, type Usual } from './pace.ts'
import type { Early, Playing } from './player.ts'
import type { Toolbox } from './toolbox.ts'

export interface Calling {
  scenario: Scenario
  trial: Trial
  toolbox: Toolbox
  pipeline: Pipeline
  clock: Clock
  /** Fires when the run is over. */
  signal: AbortSignal
  readState(): Promise<State>
  /** By each call's place and fingerprint. Runs with no fault fill it. */
  usual: Map<string, Usual>
  /** Gets each call, or each two that overlapped. */
  steps: StateStep[]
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

/** Returns the function that makes a script's calls, and keeps the state on each side of them. */
export function callMaker(calling: Calling): Playing['make'] {
  const { scenario, trial, toolbox, pipeline, clock, signal, readState, usual, steps } = calling
  const { workspace } = trial
  let calls = 0

  /** Only a stand-in has a timeout of its own. */
  function stallOf(tool: string): Stall<Outcome> | undefined {
    const standIn = scenario.standIns.find(({ name }) => name === tool)
    if (!standIn) return undefined
    const end: Outcome = { ok: false, code: 'TIMEOUT', message: timeoutWords(standIn) }
    return { afterMs: trial.skipWaits ? 0 : timeoutOf(standIn), end }
  }

  /** Moves the clock on in place of a wait. A delay is real where there are servers, whose clocks stay. */
  function skipWait(tool: string, action: string, delayMs: number, hurry: AbortController): void {
    const standIn = scenario.standIns.find(({ name }) => name === tool)
    const { stalls, defersWork } = traitsOf({ target: 'tool', action })
    if (stalls) clock.skip(standIn ? timeoutOf(standIn) : Infinity)
    if (!defersWork || scenario.mcp.length > 0) return
    clock.skip(delayMs)
    hurry.abort()
  }

  async function attempt(
    { call: tool, args = {} }: ScriptCall,
    more: Partial<CallAttempt>,
  ): Promise<[Result, StateCall]> {
    const [link, listed, hurry] = [toolbox.link(tool, args), toolbox.tools().get(tool), new AbortController()]
    const plain = link && attemptOn(link, resultCodec(tool, listed), { signal, disposed: hurry.signal, workspace })
    const actions: string[] = []
    const own: CallAttempt = {
      ...(plain ?? unknownTool(tool, signal)),
      ...more,
      stall: () => stallOf(tool),
      decided({ injected, action, delayMs = 0 }) {
        if (injected) actions.push(action)
        if (injected && trial.skipWaits) skipWait(tool, action, delayMs, hurry)
      },
    }
    const outcome = await pipeline
      .run({ target: 'tool', tool, args, callId: `call-${++calls}`, workspace }, own)
      .finally(plain?.release)
    const made = {
      tool,
      fingerprint: fingerprint(tool, args, workspace),
      ok: outcome.ok,
      actions,
      annotations: hintsOf(listed),
    }
    return [{ text: own.textOf!(outcome), failed: !outcome.ok }, made]
  }

  return async (call, next) => {
    const before = steps.at(-1)?.after ?? (await readState())
    const key = `${calls} ${fingerprint(call.call, call.args ?? {}, workspace)}`
    const [known, ended, server] = [usual.get(key), new AbortController(), serverOf(scenario, call.call)]
    let other: { early: Early; made: StateCall } | undefined

    const overlap: Abilities['overlap'] = async (work, together) => {
      const second = next()
      if (!second) return work()
      together()
      const makeSecond = async (): Promise<void> => {
        const [result, made] = await attempt(second, {})
        other = { early: { call: second, result }, made }
      }
      return trial.reversed ? makeSecond().then(work) : (await Promise.all([work(), makeSecond()]))[0]
    }
    const midway = known && (() => seededMidway(known, workspace, sample(trial.seed, 'midway', 1), ended.signal))

    const counted = server && trial.mode !== 'experiment' ? countWrites(workspace) : undefined
    const began = performance.now()
    const [result, made] = await clock
      .count(attempt(call, { overlap, ...(midway && { midway }) }))
      .finally(() => ended.abort())
    const ms = performance.now() - began
    const writes = (await counted?.()) ?? 0
    signal.throwIfAborted()
    await toolbox.connect()

    const worksOn =
      server && made.actions.some((action) => action === 'abort' || (action === 'disconnect' && 'url' in server))
    const after = await (worksOn ? settledState(readState, before, known) : readState())
    steps.push({ calls: other ? [made, other.made] : [made], before, after })
    if (trial.mode !== 'experiment') usual.set(key, { ms, writes, after })
    return { result, early: other?.early }
  }
}
