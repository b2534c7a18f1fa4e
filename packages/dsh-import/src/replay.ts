import { isRecord, mapStrings } from '@dsh-chaos/core/internal'
import type { ScriptCall, Step } from '@dsh-chaos/report-schema/internal'
import { subagentLogs } from './sessions/find.ts'
import { readSession } from './sessions/read.ts'
import type { RecordedCall, RecordedSession, Turn } from './sessions/types.ts'
import { policyWarnings } from './policy.ts'
import { foldRepeats, identityOf, stepOf, type Draft, type Played, type Repeat } from './repeats.ts'

export interface Replay {
  /** One for each turn. */
  tasks: string[]
  steps: Step[]
  /** The calls that failed and were sent again. */
  repeats: Repeat[]
  /** What cannot be replayed as it was. */
  warnings: string[]
}

interface Context {
  /** Every call is made whatever its result: for a run whose faults are injected again. */
  verbatim: boolean
  /** The recorded workspace. */
  cwd: string | undefined
  warnings: string[]
  subagents: Awaited<ReturnType<typeof subagentLogs>>
  /** The repeats in each subagent's script. */
  repeatsIn: Map<Step[], Repeat[]>
}

type Script = Pick<Replay, 'steps' | 'repeats'>

const STARTS_AGENT = /^subagent(_fork)?$/
/** A turn that others follow needs an answer to end it. */
const NO_ANSWER = '(no answer)'
const NO_RESULT = { code: 'TOOL_OUTCOME_UNKNOWN', text: 'the call was interrupted, and has no result' }

/** Only where it is a whole path or the start of one: `/srv/app` is no part of `/srv/app2` or of `/old/srv/app`. */
function withPlaceholder<T>(value: T, cwd: string | undefined): T {
  const path = cwd?.replace(/[/\\]+$/, '')
  if (!path || path === '{{cwd}}') return value
  const pattern = new RegExp(`(?<![\\w.~])${path.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}(?![\\w-]|\\.\\w)`, 'g')
  return mapStrings(value, (text) => text.replace(pattern, '{{cwd}}'))
}

function argumentsOf({ arguments: json }: RecordedCall): Record<string, unknown> | undefined {
  try {
    const args: unknown = JSON.parse(json || '{}')
    return isRecord(args) && !json.includes('"__jsExpr"') ? args : undefined
  } catch {
    return undefined
  }
}

/** The script of the subagent that this session started with this prompt. A fork's log opens with its parent's turns. */
async function subagentScript(parent: string, prompt: unknown, context: Context): Promise<Script | undefined> {
  for (const candidate of context.subagents.filter(({ header }) => header.parentSession === parent)) {
    const child = await readSession(candidate.file)
    // The host may put blocks of its own around the prompt.
    const turn = child.turns.findLast(({ task }) => task.some((block) => block === prompt))
    if (!turn) continue
    context.subagents = context.subagents.filter((other) => other !== candidate)
    context.warnings.push(...child.warnings)
    const script = await scriptOf(child, [turn], context)
    return script.steps.length > 0 ? script : undefined
  }
  return undefined
}

/** The call to make in place of a recorded one, unless it cannot be made. */
async function playedOf(
  { header }: RecordedSession,
  recorded: RecordedCall,
  where: string,
  context: Context,
): Promise<Played[]> {
  const { name, result } = recorded
  const warn = (problem: string): void => void context.warnings.push(`${where}: ${problem}`)
  const args = argumentsOf(recorded)
  if (!args || !name) {
    warn(`a call of ${name || 'no tool'} has damaged arguments or no name, so it cannot be replayed and is left out.`)
    return []
  }
  // A subagent's report to its parent, whose id a replay will not have. Its closing message reaches the parent anyway.
  if (name === 'send_message' && header.parentSession && args.agent_id === header.parentSession) return []
  if (result === undefined) warn(`the log holds no result for ${name}, so it is expected to succeed.`)
  const fails = typeof result === 'object' && !context.verbatim
  const call: ScriptCall = { call: name, args: withPlaceholder(args, context.cwd), ...(fails && { fails }) }
  const failure = result === 'ok' ? undefined : withPlaceholder(result ?? NO_RESULT, context.cwd)
  const identity = identityOf(call)
  if (!STARTS_AGENT.test(name) || fails) return [{ call, identity, failure }]
  const child = await subagentScript(header.id, args.prompt, context)
  if (child) context.repeatsIn.set(child.steps, child.repeats)
  else warn('the log of the subagent was not found, so its steps cannot be replayed. Add them under `steps`.')
  return [{ call: { ...call, steps: child?.steps ?? [{ say: 'Done.' }] }, identity, failure }]
}

async function scriptOf(session: RecordedSession, turns: Turn[], context: Context): Promise<Script> {
  const drafts: Draft[] = []
  for (const [at, { replies }] of turns.entries()) {
    for (const reply of replies) {
      const calls: Played[] = []
      const where = `Step ${drafts.length + 1}`
      for (const call of reply.calls) calls.push(...(await playedOf(session, call, where, context)))
      if (calls.length > 0) drafts.push({ calls })
    }
    const last = replies.at(-1)
    const say = last?.calls.length === 0 ? withPlaceholder(last.text, context.cwd) : undefined
    if (say !== undefined || at < turns.length - 1) drafts.push({ calls: [], say: say ?? NO_ANSWER })
  }
  if (context.verbatim) return { steps: drafts.map((draft) => stepOf({ ...draft, mayFail: true })), repeats: [] }
  const { steps, repeats } = foldRepeats(drafts)
  const ofSubagents = steps.flatMap((step, at) =>
    (step.calls ?? [step])
      .flatMap((call) => context.repeatsIn.get(call.steps ?? []) ?? [])
      .map((repeat) => ({ ...repeat, step: at + 1 })),
  )
  return { steps, repeats: [...repeats, ...ofSubagents].sort((a, b) => a.step - b.step) }
}

function unanswered(turns: Turn[]): string[] {
  return turns.flatMap(({ replies, ending }, at) => {
    if (replies.at(-1)?.calls.length === 0) return []
    const subject = turns.length > 1 ? `Turn ${at + 1}` : 'The session'
    return `${subject} has no final answer${ending ? ` (it ended as "${ending}")` : ''}, so it ends after its last call.`
  })
}

/** The script that makes a recorded session's calls again. It runs nothing. `maxTurns` leaves out the later turns. */
export async function readReplay(
  log: string,
  { verbatim = false, maxTurns = verbatim ? 1 : Infinity }: { verbatim?: boolean; maxTurns?: number } = {},
): Promise<Replay> {
  const session = await readSession(log)
  const { header, policy, warnings } = session
  const turns = session.turns.slice(0, maxTurns)
  // The person's last message may have had no reply at all.
  while (turns.length > 1 && turns.at(-1)!.replies.length === 0) turns.pop()
  const delegates = turns.some(({ replies }) =>
    replies.some(({ calls }) => calls.some(({ name }) => STARTS_AGENT.test(name))),
  )
  const subagents = delegates ? await subagentLogs(log) : []
  const script = await scriptOf(session, turns, {
    verbatim,
    cwd: header.cwd,
    warnings,
    subagents,
    repeatsIn: new Map(),
  })
  if (script.steps.length > 0) warnings.push(...unanswered(turns), ...policyWarnings(policy))
  return { ...script, tasks: turns.map(({ task }) => withPlaceholder(task.join(''), header.cwd)), warnings }
}
