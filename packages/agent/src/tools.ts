import type { Checkpoints, RecordedCall } from '@dsh-chaos/backend/internal'
import {
  asText,
  CANCELLED,
  compileGlob,
  hashText,
  SlowPatternError,
  testPattern,
  toolEffect,
  faultTraits,
  wait,
  type Call,
  type Outcome,
  type Pipeline,
  type Rule,
} from '@dsh-chaos/core/internal'
import { callsIn, onceEntries } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { SentResult } from '@dsh-chaos/model-endpoint/internal'
import type { Journal } from './journal.ts'
import type { Replies, SentCall } from './replies.ts'
import { ENDS, interpret, wordingOf, type ErrorStyle } from './results.ts'
import type { Supervisor } from './supervisor.ts'

export const OWN_TOOL_ADVICE = 'Serve it under `mcp` or `tools`'
/** These hit the whole agent, so they also land while a tool of its own runs. */
export const INTERRUPTS = ['crash', 'stop']
/** Our own processes stage these, around a call of any tool. */
export const ON_STORAGE = ['read-error', 'locked']

/** `run` is for an attempt that has reached the proxy or the shell's wrapper. */
export interface Tools extends Pick<Pipeline, 'run'> {
  /** The model's reply with these calls has gone to the agent. */
  called(calls: SentCall[]): void
  /** That reply is about to go. A fault on a tool's storage must be in place by then. */
  calling(calls: SentCall[]): Promise<void>
  /** The model is about to see this result for the first time. Sets what the call's `heard` is. */
  settle(call: SentCall, result: SentResult): Promise<void>
  /** By call id, the results that a fault has changed on their way to the model. */
  rewritten: Map<string, SentResult>
  /** The tools under `once` that gave results, but never ran where we could see it. */
  unseen(): string[]
}

export interface ToolsOptions {
  scenario: Scenario
  workspace: string
  rules: Rule[]
  journal: Journal
  supervisor: Supervisor
  replies: Replies
  checkpoints: Checkpoints
  flagsErrors?: boolean
}

const outcomeText = (outcome: Outcome): string => (outcome.ok ? asText(outcome.value) : `Error: ${outcome.message}`)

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

export function createTools(setting: ToolsOptions): Tools {
  const { scenario, workspace, rules, journal, supervisor, replies, checkpoints, flagsErrors } = setting
  const { pipeline } = journal
  const { model } = scenario
  const readsResults =
    !!(model?.module ?? model?.isAuto) || [...callsIn(model?.script), ...callsIn(model?.faulted)].some(({ as }) => as)
  const once = onceEntries(scenario.spec.expect).map(({ tool }) => compileGlob(tool))
  const isOnce = (tool: string): boolean => once.some((matches) => matches(tool))
  const rewritten = new Map<string, SentResult>()
  const answered = new Set<string>()
  const reached = new Set<string>()
  /** A copy of the start, since a slice would keep the whole text alive. */
  const kept = ({ text, isError }: SentResult): SentResult => ({
    text: readsResults ? text : Buffer.from(text.slice(0, ENDS)).toString(),
    isError,
  })
  const style = { ...errorStyle(scenario, journal), flagsAll: flagsErrors }
  const aimedAt = (actions: string[]): ((call: SentCall) => boolean) => {
    const globs = rules.flatMap(({ action, tool }) => (tool && actions.includes(action) ? compileGlob(tool) : []))
    return ({ reach, tool }) => reach === 'inside' && globs.some((matches) => matches(tool))
  }
  const mayInterrupt = aimedAt(INTERRUPTS)
  const mayFailStorage = aimedAt(ON_STORAGE)
  /** The calls inside the agent whose attempts began when they were sent, and wait for their results. */
  const running = new Map<SentCall, { give(real: Outcome): void; outcome: Promise<Outcome> }>()
  let lastFailed: SentCall | undefined

  function ended(sent: SentCall | undefined, outcome: SentResult): void {
    if (sent) sent.outcome = kept(outcome)
    if (sent && outcome.isError) lastFailed = sent
    if (!sent && !outcome.isError && lastFailed) lastFailed.madeUpFor = true
  }

  /** The model's call that an attempt belongs to, if any. */
  function arrive({ tool, args }: Call): SentCall | undefined {
    const sent = replies.callFor(tool, args)
    if (sent) Object.assign(sent, { started: true, outcome: undefined })
    reached.add(tool)
    return sent
  }

  const recordedCall = ({ tool, args, id, thread, session }: SentCall): RecordedCall => ({
    session,
    target: 'tool',
    tool,
    args,
    effect: toolEffect(tool),
    workspace,
    callId: id,
    agent: thread,
  })

  function runInside(
    sent: SentCall,
    real: Promise<Outcome>,
    canInterrupt: boolean,
    started?: () => void,
  ): Promise<Outcome> {
    let deadline: Promise<Outcome> | undefined
    return pipeline.run(recordedCall(sent), {
      signal: journal.over,
      disposed: journal.over,
      proceed: () => (started?.(), Promise.race([real, ...(deadline ? [deadline] : [])])),
      textOf: outcomeText,
      began: (id) => (sent.attempt = id),
      forRule(rule) {
        if (faultTraits(rule).changesOnlyResult) return {}
        if (started && ON_STORAGE.includes(rule.action)) return supervisor.abilities()
        if (!canInterrupt || !INTERRUPTS.includes(rule.action))
          return `${sent.tool} runs inside the agent, where only its result can be changed`
        const { crash, stop } = supervisor.abilities()
        if (rule.action === 'stop') return { stop }
        deadline = wait(rule.delayMs, journal.over).then(() => CANCELLED)
        // If the resumed agent then sends a result, that is another attempt's.
        return { crash: crash && (() => (running.delete(sent), crash())) }
      },
    })
  }

  /** Begins the call's attempt, which then waits for its result. It settles once that attempt has started or ended. */
  function beginInside(sent: SentCall): Promise<unknown> {
    let give: (real: Outcome) => void
    const real = new Promise<Outcome>((resolve) => (give = resolve))
    journal.over.addEventListener('abort', () => give(CANCELLED))
    return new Promise((resolve) => {
      const outcome = runInside(sent, real, true, () => resolve(undefined))
      running.set(sent, { give: give!, outcome })
      outcome.then(resolve, resolve)
    })
  }

  async function settleInside(sent: SentCall, result: SentResult): Promise<SentResult> {
    if (isOnce(sent.tool)) {
      const message = `${sent.tool} runs inside the agent, so \`once\` cannot count its executions. ${OWN_TOOL_ADVICE}, or use a \`safe\` check.`
      journal.problem('unsupported', message)
    }
    const real: Outcome = result.isError
      ? { ok: false, code: null, message: result.text }
      : { ok: true, value: result.text }
    const early = running.get(sent)
    early?.give(real)
    const outcome = await (early?.outcome ?? runInside(sent, Promise.resolve(real), false))
    if (outcome === CANCELLED) return result
    if (outcome === real) return result
    rewritten.set(sent.id, { text: outcomeText(outcome), isError: !outcome.ok })
    return rewritten.get(sent.id)!
  }

  return {
    rewritten,
    unseen: () => [...answered].filter((tool) => isOnce(tool) && !reached.has(tool)),

    async run({ target, tool, args }, attempt) {
      if (!(await supervisor.admit(attempt.signal))) return CANCELLED
      await replies.arriving()
      const sent = arrive({ target, tool, args })
      const call = {
        target,
        tool,
        args,
        effect: toolEffect(tool),
        workspace,
        callId: sent?.id,
        agent: sent?.thread,
        session: sent?.session,
      }
      const began = sent && ((id: number): void => void (sent.attempt = id))
      const outcome = await checkpoints.around(async () => {
        const staged = pipeline.run(call, { ...attempt, ...supervisor.abilities(), began })
        // An attempt past a limit is never admitted, and the proxy would wait for it for ever.
        return journal.stopped ? CANCELLED : staged
      })
      // A result that comes after the agent has stopped waiting for it is not heard.
      ended(sent, { text: attempt.textOf!(outcome), isError: !outcome.ok || attempt.signal.aborted })
      return outcome
    },

    async calling(calls) {
      for (const sent of calls.filter(mayFailStorage)) await beginInside(sent)
    },
    called(calls) {
      for (const sent of calls) if (mayInterrupt(sent) && !running.has(sent)) void beginInside(sent)
    },

    async settle(sent, result) {
      const { heard, hidden, guessed } = interpret(sent, result, style)
      Object.assign(sent, { heard: kept(heard), guessed })
      if (sent.reach === 'inside') sent.heard = kept(await settleInside(sent, heard))
      else if (!sent.started) {
        if (sent.reach !== 'none') answered.add(sent.tool)
        sent.attempt = pipeline.open(recordedCall(sent)).close(() => ({ ok: !heard.isError, result: result.text }))
      }
      if (hidden)
        journal.emit({ type: 'hidden-error', id: sent.attempt, tool: sent.tool, blank: result.text.trim() === '' })
      if (guessed && !sent.heard!.isError) {
        const wording = wordingOf(result.text.replaceAll(workspace, ''))
        journal.emit({
          type: 'unknown-outcome',
          id: sent.attempt,
          tool: sent.tool,
          wording: wording && hashText(wording),
        })
      }
    },
  }
}
