import { lastLine, type Trial } from '@dsh-chaos/backend/internal'
import { testPattern, type Problem } from '@dsh-chaos/core/internal'
import { callsIn, stepsByTurn, type RunEnd, type RunRecord } from '@dsh-chaos/report-schema/internal'
import { diedOfFileLimit, NOT_TRACED } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { exitWords, lastWords, whyNotStarted } from './exit-words.ts'
import type { Journal } from './journal.ts'
import { MAX_ANSWER_MIB, type AgentProcess } from './process.ts'
import type { Model } from './model.ts'
import type { SecondSession, Sessions } from './second-session.ts'
import type { ProcessRun, Supervisor } from './supervisor.ts'
import { canResume } from './support.ts'

/** How a shell reports that its command died of SIGABRT, SIGBUS, SIGKILL or SIGSEGV. */
const FATAL_EXITS = [134, 135, 137, 139]
/** How it reports that the command cannot be run. */
const UNRUNNABLE_EXITS = [126, 127]

export interface TurnsOptions {
  scenario: Scenario
  isPreset: boolean
  journal: Journal
  supervisor: Supervisor
  model: Model
  /** The turns that need no model when there is no fault. */
  unasked: Set<number>
  trial: Pick<Trial, 'serial'>
  sessions: Sessions
  /** Ends the faults that last for a turn. */
  afterTurn(): Promise<void>
  start(message: string, resume: boolean): AgentProcess
}

/** Where an answer holds the model's last words, however it quotes them or lays them out. */
function relayed(said: string, answer: string): 'last' | 'earlier' | 'no' {
  const bare = (text: string): string => text.replace(/\\[nrt]|[^\p{L}\d]/gu, '')
  if (!bare(said) || !bare(answer).includes(bare(said))) return 'no'
  return bare(lastLine(answer)).includes(bare(lastLine(said))) ? 'last' : 'earlier'
}

/** Sends each of the user's messages when the turn before it has ended, and resumes the agent after our own kill. */
export async function takeTurns(setting: TurnsOptions): Promise<Omit<RunRecord, 'events'>> {
  const { scenario, journal, supervisor, model, trial, unasked, sessions } = setting
  const { expect } = scenario.spec
  const gaps: Problem[] = []
  const leaked: string[] = []
  const hints: Problem[] = []

  async function send(message: string, resume: boolean): Promise<ProcessRun> {
    journal.emit({ type: 'turn-start' })
    const agent = setting.start(message, resume)
    const run = await supervisor.waitForExit(agent)
    leaked.push(...(await agent.survivors()))
    return run
  }

  /** A fault on its database or its connection may stop the agent's latest process before that asks the model. */
  const wasFaulted = (): boolean =>
    journal.events.findLast(
      (event) => event.type === 'turn-start' || (event.type === 'decision' && event.decision.injected),
    )?.type === 'decision'

  /** The turn has worked with no model, and its script has no call to make. */
  function isUnasked({ reached, process }: ProcessRun): boolean {
    const { script } = scenario.model ?? {}
    const steps = script && (stepsByTurn(script)[supervisor.turn] ?? []).map(([, step]) => step)
    return !reached && process.exitCode === 0 && callsIn(steps).length === 0
  }

  function endTurn(run: ProcessRun): void {
    const { process, stdout, interrupted, reached } = run
    const { answer: said = '', outage } = model.transcripts[supervisor.turn] ?? {}
    const failed =
      process.exitCode !== 0 || outage !== undefined || (!!run.repliesFirst && !run.accepted && reached && !said)
    if (stdout === undefined)
      gaps.push({ message: `The agent printed more than ${MAX_ANSWER_MIB} MiB, so its answer is unknown.` })
    if (failed && lastWords(run)) hints.push({ message: lastWords(run).trim() })
    if (isUnasked(run) && !journal.faulted) unasked.add(supervisor.turn)
    const needsNoModel = !reached && unasked.has(supervisor.turn)
    if (!reached && UNRUNNABLE_EXITS.includes(process.exitCode))
      gaps.push({ message: `The agent's \`resume\` cannot be run.${lastWords(run)}` })
    else if (!reached && failed && !wasFaulted() && !needsNoModel)
      journal.recorder.brokenHistory(`something keeps the agent from resuming: it ended with ${exitWords(run)}`)
    // Some presets print what the model said on the way, too.
    // A server that replies first may claim the job in that reply.
    const isReceipt =
      run.repliesFirst && !(expect.answer && testPattern('The answer pattern', new RegExp(expect.answer), stdout ?? ''))
    const answer = (
      isReceipt || (setting.isPreset && said && stdout?.includes(said.trim())) ? said : (stdout ?? '')
    ).trim()
    journal.recorder.turnEnd({
      reason: interrupted && failed ? 'aborted' : failed ? 'error' : 'completed',
      code: process.exitCode === 0 ? undefined : exitWords(run),
      providerSaid: outage,
      accepted: run.accepted || undefined,
      relays: needsNoModel ? 'unasked' : relayed(said, answer),
      answer,
    })
  }

  function earlyEnd(run: ProcessRun): RunEnd | undefined {
    const { signal, exitCode } = run.process
    // One that cannot start on what a crash left of its data has failed.
    if (run.server && !journal.stopped) return { ...run.server, ...(journal.faulted && { kind: 'crashed' }) }
    const mayWait = supervisor.turn < scenario.turns.length - 1 && isUnasked(run)
    if (model.transcripts.length === 0 && !journal.faulted && journal.stopped?.why !== 'budget' && !mayWait) {
      const circumstances = { sideRequests: model.sideRequests, isLate: !!journal.stopped, isPreset: setting.isPreset }
      return { kind: 'not-started', ...whyNotStarted(run, circumstances) }
    }
    if (journal.stopped || run.interrupted || !(signal || FATAL_EXITS.includes(exitCode))) return journal.stopped
    return { kind: 'crashed', message: `The agent died before its turn ended, with ${exitWords(run)}.` }
  }

  /** Waits for it to end. If it has taken the user's next turn, this gives that turn's run. */
  async function awaitSecond(second: SecondSession): Promise<ProcessRun | undefined> {
    const run = { ...(await supervisor.waitForExit(second.agent)), reached: !!second.transcript }
    sessions.end()
    leaked.push(...(await second.agent.survivors()))
    if (second.kind === 'interject') return run.reached ? run : undefined
    const reason = run.process.exitCode === 0 ? 'completed' : 'error'
    if (second.script) journal.emit({ ...second.script, session: 1 })
    journal.emit({ type: 'turn-end', session: 1, reason })
    return undefined
  }

  const takeSecondAlone = (): Promise<unknown> => (sessions.begin('overlap'), awaitSecond(sessions.running()!))

  /** A server that has accepted the message gets no other, and nor does an agent that has finished in spite of SIGTERM. */
  const needsResume = ({ interrupted, accepted, process }: ProcessRun): boolean =>
    interrupted === 'crash' ||
    (interrupted === 'terminate' &&
      canResume(scenario) &&
      !accepted &&
      (process.exitCode !== 0 || model.transcripts[supervisor.turn]?.answer === undefined))

  let early: { run: ProcessRun; second: SecondSession } | undefined

  async function takeTurn(): Promise<ProcessRun> {
    if (supervisor.turn > 0) journal.emit({ type: 'user-message' })
    if (early) {
      const { run, second } = early
      early = undefined
      journal.emit({ type: 'turn-start' })
      if (second.script) journal.emit(second.script)
      model.transcripts[supervisor.turn] = second.transcript!
      return run
    }
    let run = await send(scenario.turns[supervisor.turn]!, supervisor.turn > 0)
    if (needsResume(run) && !journal.over.aborted) {
      journal.emit({ type: 'user-message', resume: true })
      run = await send(scenario.spec.resume, true)
    }
    const second = sessions.running()
    const next = second && (await awaitSecond(second))
    if (next) early = { run: next, second }
    return run
  }

  if (trial.serial === 'reversed') await takeSecondAlone()
  for (; ; supervisor.turn++) {
    const run = await takeTurn()
    if (model.transcripts.length === 0 && wasFaulted()) journal.emit({ type: 'armed', tools: [] })
    const end = earlyEnd(run)
    if (!end) endTurn(run)
    if (journal.faulted && diedOfFileLimit(run.process)) journal.problem('unsupported', NOT_TRACED)
    if (!journal.over.aborted) await setting.afterTurn()
    if (end || journal.over.aborted || supervisor.turn === scenario.turns.length - 1) {
      if (trial.serial === 'in order' && !end) await takeSecondAlone()
      const process = { ...run.process, timedOut: journal.stopped?.why === 'timeout' }
      return { end: end ?? { kind: 'exited' }, gaps, leaked, hints, process }
    }
  }
}
