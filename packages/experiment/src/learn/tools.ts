// Finds calls that work on a scenario's agent, or on `direct` its one server, and gives that what it reaches for.
import type { ToolListing } from '@dsh-chaos/backend/internal'
import { count, HostError, InputError, list, seconds } from '@dsh-chaos/core/internal'
import {
  fitReplies,
  learnScript,
  type LearnedScript,
  type Provided,
  type StandIns,
  type WithSession,
} from '@dsh-chaos/learn/internal'
import { ServiceError } from '@dsh-chaos/sandbox/internal'
import { amendScenario, type Scenario } from '@dsh-chaos/scenario/internal'
import type { RunContext } from '../context.ts'
import type { Watched } from '../trial/network-watch.ts'
import { prepareScenario, type PreparedScenario } from '../trial/prepare.ts'
import { serviceEntries } from '../trial/service-entry.ts'
import { checkNeeds, Needs, watchingNeeds } from './needs.ts'
import { inSession } from './sessions.ts'
import { standInsFor, withFixedReplies } from './stand-ins.ts'

export const LEARNING_MS = 180_000
const PROGRESS_MS = 10_000
/** Each gives the server more of what it needs. */
const MAX_STARTS = 10
const MAX_START_TRIES = 60

interface Listed {
  /** What the server calls itself. */
  name: string
  tools: ToolListing[]
}

export interface LearnedTools extends Listed {
  /** Only in the sandbox is a tool called. */
  learned?: LearnedScript
  provided: Provided
  /** What the reader of a report should know. */
  notes: string[]
}

interface Round {
  prepared: PreparedScenario
  standIns: StandIns
  /** What messages call the server. */
  name: string
  /** False once the server is to get nothing more. */
  provides: boolean
}

const noTools = ({ agent }: Scenario): InputError =>
  agent.name === 'direct'
    ? new InputError('--mcp', 'this server lists no tools', 'name one that has some: only tools are tested')
    : new InputError(
        'the agent',
        'it offers its model no tools',
        'give it a request that needs one; or to fault its model alone, write a scenario with `dsh-chaos init --agent command`',
      )

function startFix({ agent, mcp }: Scenario): string {
  const variables = 'set each variable to a made-up value before the command'
  if (agent.name !== 'direct')
    return `check that it works in this folder. A run has no network and no secrets, so ${variables}`
  return 'url' in mcp[0]!
    ? 'check that it is running, and that this is the URL of its streamable HTTP endpoint'
    : `check that the command speaks MCP on stdio. It starts in a new folder, with no network and no secrets, so give the whole path of each file that it needs, and ${variables}`
}

/** A program may check its token as it starts, so the stand-ins are fitted to that too. */
async function listTools({ prepared, standIns, name, provides }: Round): Promise<Listed> {
  const { context, scenario, mask } = prepared
  let watched: Watched | undefined
  let tries = 0
  const due = performance.now() + LEARNING_MS
  async function attempt(): Promise<{ failed: boolean; text: string; listed?: Listed; error?: ServiceError }> {
    tries++
    try {
      const plan = { name, files: {}, onWatch: (own: Watched) => void (watched = own) }
      const listed = await inSession(prepared, plan, async ({ server, tools }) => ({
        name: server?.name ?? '',
        tools: tools(),
      }))
      context.signal.throwIfAborted()
      return { failed: false, text: '', listed }
    } catch (error) {
      if (!(error instanceof ServiceError)) throw error
      return { failed: true, text: error.problem.message, error }
    }
  }
  const { said } = await fitReplies({
    standIns,
    attempt,
    about: '',
    isOver: () => tries >= MAX_START_TRIES || performance.now() > due,
    probes: false,
  })
  // A plugin may do all its work in hooks.
  if (said.listed && (said.listed.tools.length > 0 || scenario.agent.name === 'dsh')) return said.listed
  if (provides && watched) checkNeeds(scenario, watched, { tried: watched.take(), error: said.text, atStart: true })
  if (!said.error) throw noTools(scenario)
  const fix = startFix(scenario)
  throw new HostError(mask([said.text, ...unprovided(watched)].join(' ')), said.error.problem.fix ?? fix)
}

/** The servers that it tried to reach, and that we cannot provide. */
function unprovided(watched: Watched | undefined): string[] {
  const addresses = watched?.addresses() ?? []
  const entries = watched ? serviceEntries(addresses, watched.known) : []
  const fix =
    entries.length > 0
      ? ` To give it that, write a scenario with \`model: auto\` and: services: { ${entries.join(', ')} }`
      : ''
  return addresses.length > 0 ? [`The sandbox kept ${list(addresses, 10)} from it.${fix}`] : []
}

async function learnOnce(round: Round, left: { ms: number }): Promise<LearnedTools> {
  const { prepared, standIns, name, provides } = round
  const { context, scenario, mask } = prepared
  const listed = await listTools(round)
  const { env, services, http } = scenario.written
  if (!context.isolated || listed.tools.length === 0) return { ...listed, provided: { env, services, http }, notes: [] }
  const due = performance.now() + left.ms
  let first: Watched | undefined
  const withSession: WithSession = (files, work) => {
    const isFirst = !first
    if (!context.signal.aborted) standIns.restart()
    const plan = { name, files, onWatch: isFirst ? (own: Watched) => void (first = own) : undefined }
    return inSession(prepared, plan, (session) =>
      work(isFirst && provides ? watchingNeeds(session, scenario, first!) : session),
    )
  }
  let shownAt = performance.now()
  let isLate = false
  const learned = await learnScript(withSession, listed.tools, standIns, {
    seed: context.options.seed ?? '',
    isOver: () => context.signal.aborted || (isLate ||= (left.ms = due - performance.now()) < 0),
    startShare() {
      const end = performance.now() + LEARNING_MS / 6
      return () => performance.now() > end
    },
    onProgress(working) {
      if (performance.now() < shownAt + PROGRESS_MS) return
      shownAt = performance.now()
      context.options.onNotice?.(`So far, calls work for ${working} of ${count(listed.tools.length, 'tool')}…`)
    },
  })
  const isUsed = ([own]: [string, unknown]): boolean => learned.steps.length > 0 || standIns.replies(own).length > 1
  const provided = {
    env,
    services,
    http: Object.fromEntries(Object.entries(withFixedReplies(scenario, standIns)).filter(isUsed)),
  }
  const replies = new Map([...learned.replies].map(([tool, text]) => [tool, mask(text)]))
  // Their requests would be faulted in place of the script's.
  const readBack = scenario.http.length + scenario.services.length > 0 ? [] : learned.readBack
  const notes = [
    ...(isLate ? [`The search for calls ended at its limit of ${seconds(LEARNING_MS)}.`] : []),
    ...unprovided(first),
  ]
  return {
    ...listed,
    tools: learned.tools,
    learned: { ...learned, replies, readBack },
    provided,
    notes: notes.map(mask),
  }
}

/** After an interruption, it gives what it has. Messages call the server `name`. */
export async function learnTools(context: RunContext, given: Scenario, name: string): Promise<LearnedTools> {
  const standIns = standInsFor(given)
  const notes: string[] = []
  const left = { ms: LEARNING_MS }
  if (context.isolated) context.options.onNotice?.('Trying its tools in the sandbox, to find calls that work…')
  for (let [scenario, starts] = [given, 1]; ; starts++) {
    const prepared = await prepareScenario(context, scenario, { standIn: standIns.answer })
    const { problem } = prepared.runner
    if (problem) throw new HostError(problem.message, problem.fix ?? '')
    try {
      const provides = context.isolated && starts < MAX_STARTS
      const found = await learnOnce({ prepared, standIns, name, provides }, left)
      return { ...found, notes: [...notes, ...found.notes] }
    } catch (error) {
      if (!(error instanceof Needs)) throw error
      scenario = amendScenario(scenario, error.keys)
      notes.push(prepared.mask(error.message))
    }
  }
}
