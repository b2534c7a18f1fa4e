import { checkTaskSize, type Backend, type Context, type Runner } from '@dsh-chaos/backend/internal'
import { InputError } from '@dsh-chaos/core/internal'
import { ServiceError } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { Preset } from './presets/preset.ts'
import { providerKey } from './environment.ts'
import { homeIn, type AgentProgram } from './launcher.ts'
import { findProgram } from './program.ts'
import { provisionsFor } from './provisions.ts'
import { scriptOf } from './replay.ts'
import type { Transcript } from './replies.ts'
import { runAgent } from './run.ts'
import { newTeam, openSession } from './session.ts'
import { canResume, obstacleIn, whyLeftOut, whyUnsupported } from './support.ts'

function validate(scenario: Scenario): void {
  const { kind, spec, source, agent, turns } = scenario
  if (agent.name === 'command') checkTaskSize(scenario, turns)
  if (kind === 'script' || spec.provider) return
  throw new InputError(
    source.locate([kind === 'live' ? 'agent' : 'model']),
    `a live model on ${agent.name === 'command' ? 'a command' : agent.name} needs a \`provider\``,
    'add `provider: {url, model, keyEnv}`, or give a `model.script` alone',
  )
}

async function subjectOf(
  { agent, dir, env }: Scenario,
  context: Context,
): Promise<AgentProgram & { version?: string }> {
  if (agent.name === 'command') return agent
  const { name, path, home } = agent as Extract<typeof agent, { home?: string }>
  const { preset } = (await import(`./presets/${name}.ts`)) as { preset: Preset }
  return { preset, home, ...(await findProgram(preset, { path, dir, env }, context)) }
}

async function prepare(scenario: Scenario, context: Context): Promise<Runner> {
  const subject = await subjectOf(scenario, context)
  /** By scratch folder, what a live model did. */
  const liveRuns = new Map<string, { transcripts: Transcript[]; workspace: string }>()
  const unasked = new Set<number>()
  const provisions = provisionsFor(scenario)
  const team = newTeam()
  return {
    agent: { name: scenario.agent.name, version: subject.version },
    problem: obstacleIn(scenario),
    cannotAskAgain: canResume(scenario) ? undefined : 'the agent has no `resume`',
    secrets: [providerKey(scenario) ?? []].flat(),
    checkEnv: ({ scratch }) => ({ CHAOS_AGENT_HOME: homeIn(scratch) }),
    unsupported: (fault) => whyUnsupported(scenario, fault),
    leftOut: (...fault) => whyLeftOut(scenario, ...fault),
    async run(trial) {
      const { record, transcripts } = await runAgent(scenario, subject, trial, context, unasked)
      if (scenario.kind !== 'script') liveRuns.set(trial.scratch, { transcripts, workspace: trial.workspace })
      return record
    },
    providing: (run) =>
      provisions.providing(run, ({ record: { end } }) => (end.kind === 'not-started' ? end.message : undefined)),
    async openTools(trial) {
      const opened = await provisions.providing(
        () => openSession({ scenario, subject, trial, context, team }),
        (one) => (one instanceof ServiceError ? one.problem.message : undefined),
      )
      if (opened instanceof ServiceError) throw opened
      return opened
    },
    async replay(scratch, { verbatim }) {
      const run = liveRuns.get(scratch)
      return run && scriptOf(run.transcripts, run.workspace, verbatim)
    },
  }
}

/** Any agent but DSH, faulted from outside: through its model's base URL, its MCP servers and its shell. */
export const agentBackend: Backend = { validate, prepare }
