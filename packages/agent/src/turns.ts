import { stripVTControlCharacters } from 'node:util'
import { lastLine, type Trial } from '@dsh-chaos/backend/internal'
import { count, cut, type Problem } from '@dsh-chaos/core/internal'
import type { RunEnd, RunRecord } from '@dsh-chaos/report-schema/internal'
import { diedOfFileLimit, FILE_LIMIT_KILLS } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { Journal } from './journal.ts'
import { MAX_ANSWER_MIB, type AgentProcess } from './process.ts'
import type { Model } from './model.ts'
import type { ProcessRun, Supervisor } from './supervisor.ts'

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
  trial: Pick<Trial, 'thenResume'>
  /** Ends the faults that last for a turn. */
  afterTurn(): Promise<void>
  start(message: string, resume: boolean): AgentProcess
}

const exitWords = ({ process: { signal, exitCode } }: ProcessRun): string =>
  signal ? `the signal ${signal}` : `exit code ${exitCode}`

/** The line that most likely says why the agent ended. */
function lastWords({ stderr }: ProcessRun): string {
  const lines = stripVTControlCharacters(stderr)
    .split('\n')
    .filter((line) => /\w/.test(line) && !/^\s+at /.test(line))
  const line = lines.findLast((one) => /^\W*\w*error\b/i.test(one)) ?? lines.at(-1)
  return line ? ` It said: ${cut(line.trim(), 1000)}` : ''
}

/** Where an answer holds the model's last words, however it quotes them or lays them out. */
function relayed(said: string, answer: string): 'last' | 'earlier' | 'no' {
  const bare = (text: string): string => text.replace(/\\[nrt]|[^\p{L}\d]/gu, '')
  if (!bare(said) || !bare(answer).includes(bare(said))) return 'no'
  return bare(lastLine(answer)).includes(bare(lastLine(said))) ? 'last' : 'earlier'
}

function whyNotStarted(run: ProcessRun, { model, journal, isPreset }: TurnsOptions): string {
  const how = journal.stopped ? 'ran out of time' : `ended with ${exitWords(run)}`
  if (model.sideRequests > 0) {
    const requests = count(model.sideRequests, 'request')
    return `The agent ${how} after ${requests} to the model. None offered a tool that the scenario names, so it is unknown which to answer from the script. Check the names of the script's tools.${lastWords(run)}`
  }
  const advice = isPreset
    ? ''
    : ' Make it take its base URL from CHAOS_MODEL_URL, or from OPENAI_BASE_URL, ANTHROPIC_BASE_URL or GOOGLE_GEMINI_BASE_URL.'
  return `The agent ${how}, and never reached the model endpoint.${advice}${lastWords(run)}`
}

/** Sends each of the user's messages when the turn before it has ended, and resumes the agent after our own kill. */
export async function takeTurns(setting: TurnsOptions): Promise<Omit<RunRecord, 'events'>> {
  const { scenario, journal, supervisor, model, trial } = setting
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

  function endTurn(run: ProcessRun): void {
    const { process, stdout, interrupted, reached } = run
    const { answer: said = '', outage } = model.transcripts[supervisor.turn] ?? {}
    const failed = process.exitCode !== 0 || outage !== undefined
    if (stdout === undefined)
      gaps.push({ message: `The agent printed more than ${MAX_ANSWER_MIB} MiB, so its answer is unknown.` })
    if (failed && lastWords(run)) hints.push({ message: lastWords(run).trim() })
    if (!reached && UNRUNNABLE_EXITS.includes(process.exitCode))
      gaps.push({ message: `The agent's \`resume\` cannot be run.${lastWords(run)}` })
    else if (!reached && failed && !wasFaulted())
      journal.recorder.brokenHistory(`something keeps the agent from resuming: it ended with ${exitWords(run)}`)
    // Some presets print what the model said on the way, too.
    const answer = (setting.isPreset && said && stdout?.includes(said.trim()) ? said : (stdout ?? '')).trim()
    journal.recorder.turnEnd({
      reason: interrupted && failed ? 'aborted' : failed ? 'error' : 'completed',
      code: process.exitCode === 0 ? undefined : exitWords(run),
      providerSaid: outage,
      relays: relayed(said, answer),
      answer,
    })
  }

  function earlyEnd(run: ProcessRun): RunEnd | undefined {
    const { signal, exitCode } = run.process
    // One that cannot start on what a crash left of its data has failed.
    if (run.server && !journal.stopped) return { ...run.server, ...(journal.faulted && { kind: 'crashed' }) }
    if (model.transcripts.length === 0 && !journal.faulted && journal.stopped?.why !== 'budget')
      return { kind: 'not-started', message: whyNotStarted(run, setting) }
    if (journal.stopped || run.interrupted || !(signal || FATAL_EXITS.includes(exitCode))) return journal.stopped
    return { kind: 'crashed', message: `The agent died before its turn ended, with ${exitWords(run)}.` }
  }

  for (; ; supervisor.turn++) {
    if (supervisor.turn > 0) journal.emit({ type: 'user-message' })
    let run = await send(scenario.turns[supervisor.turn]!, supervisor.turn > 0)
    if (run.interrupted === 'crash' && !journal.over.aborted) {
      journal.emit({ type: 'user-message', resume: true })
      run = await send(scenario.spec.resume, true)
    }
    if (model.transcripts.length === 0 && wasFaulted()) journal.emit({ type: 'armed', tools: [] })
    const end = earlyEnd(run)
    if (!end) endTurn(run)
    if (journal.faulted && diedOfFileLimit(run.process)) journal.problem('unsupported', FILE_LIMIT_KILLS)
    if (!journal.over.aborted) await setting.afterTurn()
    if (end || journal.over.aborted || supervisor.turn === scenario.turns.length - 1) {
      const process = { ...run.process, timedOut: journal.stopped?.why === 'timeout' }
      const resumed = trial.thenResume && !end ? await send(scenario.spec.resume, true) : undefined
      if (resumed && !resumed.reached && resumed.process.exitCode !== 0)
        gaps.push({ message: `The agent's \`resume\` fails even with no fault.${lastWords(resumed)}` })
      return { end: end ?? { kind: 'exited' }, gaps, leaked, hints, process }
    }
  }
}
