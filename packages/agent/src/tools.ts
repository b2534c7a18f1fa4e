import type { AttemptLog } from '@dsh-chaos/backend/internal'
import {
  CANCELLED,
  compileGlob,
  hashText,
  SlowPatternError,
  stringify,
  testPattern,
  type Call,
  type Engine,
  type Outcome,
} from '@dsh-chaos/core/internal'
import { onceEntries } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { createStage, witnessFor, type Stage, type Watch } from '@dsh-chaos/mcp-proxy/internal'
import type { Result } from '@dsh-chaos/model-endpoint/internal'
import type { Journal } from './journal.ts'
import type { Replies, SentCall } from './replies.ts'
import { ENDS, interpret, wordingOf, type ErrorStyle } from './results.ts'
import { SHELL } from './toolbox.ts'
import type { User } from './user.ts'

/** In any preset's words. A command that is sent again with more time is still the same command. */
const INCIDENTAL = ['description', 'justification', 'timeout', 'yield_time_ms', 'max_output_tokens', 'is_background']

/** The faults that change only a result, which is all that we can reach of a tool inside the agent. */
export const REWRITES = ['lose-result', 'block', 'truncate', 'empty', 'corrupt', 'flood']

export const OWN_TOOL_ADVICE = 'Serve it under `mcp` or `tools`'

export interface Tools {
  /** Records and faults an attempt that has reached the proxy or the shell's wrapper. */
  attempt: Stage
  watch: Watch
  /** The model is about to see this result for the first time. Sets what the call's `heard` is. */
  settle(call: SentCall, result: Result): Promise<void>
  /** By call id, the results that a fault has changed on their way to the model. */
  rewritten: Map<string, Result>
  /** The tools under `once` that gave results, but never ran where we could see it. */
  unseen(): string[]
}

export interface ToolsSetting {
  scenario: Scenario
  workspace: string
  journal: Journal
  user: User
  replies: Replies
  flagsErrors?: boolean
}

function errorStyle({ agent }: Scenario, journal: Journal): ErrorStyle {
  if (!('toolError' in agent) || agent.toolError === undefined) return {}
  const pattern = new RegExp(agent.toolError)
  return {
    matches(text) {
      try {
        return testPattern('The toolError pattern', pattern, text)
      } catch (error) {
        if (!(error instanceof SlowPatternError)) throw error
        journal.problem('check-broken', error.message)
        return true
      }
    },
  }
}

export function createTools({ scenario, workspace, journal, user, replies, flagsErrors }: ToolsSetting): Tools {
  const { recorder, engine } = journal
  const { model } = scenario
  const readsResults = !!model?.module || stringify(model).includes('"as":')
  const once = onceEntries(scenario.spec.expect).map(({ tool }) => compileGlob(tool))
  const isOnce = (tool: string): boolean => once.some((matches) => matches(tool))
  const rewritten = new Map<string, Result>()
  const [answered, reached] = [new Set<string>(), new Set<string>()]
  /** A copy of the start, since a slice would keep the whole text alive. */
  const kept = ({ text, isError }: Result): Result => ({
    text: readsResults ? text : Buffer.from(text.slice(0, ENDS)).toString(),
    isError,
  })
  const style = { ...errorStyle(scenario, journal), flagsAll: flagsErrors }
  let lastFailed: SentCall | undefined

  function ended(sent: SentCall | undefined, outcome: Result): void {
    if (sent) sent.outcome = kept(outcome)
    if (sent && outcome.isError) lastFailed = sent
    if (!sent && !outcome.isError && lastFailed) lastFailed.madeUpFor = true
  }

  const begin = (call: Call, intercepted?: boolean): AttemptLog =>
    recorder.tool(call, {
      token: call.callId || undefined,
      intercepted,
      incidental: call.tool === SHELL ? INCIDENTAL : [],
    })
  const stageOf = (decide: Engine['decide']): Stage =>
    createStage({ ...engine, decide }, journal.emit, { ...recorder, tool: (call) => begin(call) })
  const stage = stageOf(engine.decide)
  const stageInside = stageOf((phase, call) => {
    const trigger = engine.decide(phase, call)
    if (!trigger || REWRITES.includes(trigger.rule.action)) return trigger
    const message = `${call.tool} runs inside the agent, where only its result can be changed`
    return void recorder.decision({ ...trigger.decision, message })
  })

  /** The model's call that an attempt belongs to, if any. */
  function arrive({ tool, args }: Call): SentCall | undefined {
    const sent = replies.callFor(tool, args)
    if (sent) Object.assign(sent, { started: true, outcome: undefined })
    reached.add(tool)
    return sent
  }

  async function settleInside(sent: SentCall, call: Call, result: Result): Promise<Result> {
    if (isOnce(sent.tool)) {
      const message = `${sent.tool} runs inside the agent, so \`once\` cannot count its executions. ${OWN_TOOL_ADVICE}, or use a \`safe\` check.`
      journal.problem('unsupported', message)
    }
    const real: Outcome = result.isError
      ? { ok: false, code: null, message: result.text }
      : { ok: true, value: result.text }
    const textOf = (outcome: Outcome): string =>
      !outcome.ok
        ? `Error: ${outcome.message}`
        : typeof outcome.value === 'string'
          ? outcome.value
          : stringify(outcome.value)
    const attempt = { signal: journal.over, disposed: journal.over, proceed: async () => real, textOf }
    const outcome = await stageInside(call, attempt)
    if (outcome === real) return result
    rewritten.set(sent.id, { text: textOf(outcome), isError: !outcome.ok })
    return rewritten.get(sent.id)!
  }

  return {
    rewritten,
    unseen: () => [...answered].filter((tool) => isOnce(tool) && !reached.has(tool)),

    async attempt({ tool, args }, attempt) {
      if (!(await user.admit(attempt.signal))) return CANCELLED
      const sent = arrive({ tool, args })
      const call = { tool, args, workspace, callId: sent?.id }
      const staged = stage(call, { ...attempt, ...user.abilities() })
      // An attempt past a limit is never admitted, and the proxy would wait for it for ever.
      if (journal.stopped) return CANCELLED
      const outcome = await staged
      // A result that comes after the agent has stopped waiting for it is not heard.
      ended(sent, { text: attempt.textOf(outcome), isError: !outcome.ok || attempt.signal.aborted })
      return outcome
    },

    watch(call, send) {
      if (!user.admitsAtOnce() || !recorder.admits(call.tool) || !engine.letsPass(call)) return undefined
      send()
      const sent = arrive(call)
      const witness = witnessFor(begin({ tool: call.tool, args: call.args, workspace, callId: sent?.id }))
      return (outcome, text) => {
        witness(outcome, text)
        ended(sent, { text, isError: !outcome.ok })
      }
    },

    async settle(sent, result) {
      const call = { tool: sent.tool, args: sent.args, workspace, callId: sent.id }
      const { heard, hidden, guessed } = interpret(sent, result, style)
      Object.assign(sent, { heard: kept(heard), guessed })
      if (sent.reach === 'inside') sent.heard = kept(await settleInside(sent, call, heard))
      else if (!sent.started) {
        if (sent.reach !== 'none') answered.add(sent.tool)
        begin(call, true).end({ ok: !heard.isError, result: result.text })
      }
      if (hidden) journal.emit({ type: 'hidden-error', tool: sent.tool, blank: result.text.trim() === '' })
      if (guessed && !sent.heard!.isError) {
        const wording = wordingOf(result.text.replaceAll(workspace, ''))
        journal.emit({ type: 'unknown-outcome', tool: sent.tool, wording: wording && hashText(wording) })
      }
    },
  }
}
