import { count, isRecord, mapStrings } from '@dsh-chaos/core/internal'
import type { ScriptCall, Step } from '@dsh-chaos/report-schema/internal'
import { subagentLogs } from '../sessions/find.ts'
import { readSession, type RecordedCall, type RecordedSession, type Turn } from '../sessions/read.ts'

export interface Replay {
  task: string
  steps: Step[]
  /** What cannot be replayed as it was. */
  warnings: string[]
}

interface Context {
  /** Every call is made whatever its result, in every turn: for a run whose faults are injected again. */
  verbatim: boolean
  warnings: string[]
  subagents: Awaited<ReturnType<typeof subagentLogs>>
}

const STARTS_AGENT = /^subagent(_fork)?$/

function argumentsOf({ arguments: json }: RecordedCall): Record<string, unknown> | undefined {
  try {
    const args: unknown = JSON.parse(json || '{}')
    return isRecord(args) && !json.includes('"__jsExpr"') ? args : undefined
  } catch {
    return undefined
  }
}

/** The script of the subagent that this session started with this prompt. A fork's log opens with its parent's turns. */
async function subagentSteps(parent: string, prompt: unknown, context: Context): Promise<Step[] | undefined> {
  for (const candidate of context.subagents.filter(({ header }) => header.parentSession === parent)) {
    const child = await readSession(candidate.file)
    const turn = child.turns.findLast(({ task }) => task === prompt || task.endsWith(`\n\n${String(prompt)}`))
    if (!turn) continue
    context.subagents = context.subagents.filter((other) => other !== candidate)
    context.warnings.push(...child.warnings)
    const steps = await stepsOf(child, [turn], context)
    return steps.length > 0 ? steps : undefined
  }
  return undefined
}

async function callOf(
  session: RecordedSession,
  recorded: RecordedCall,
  where: string,
  context: Context,
): Promise<ScriptCall[]> {
  const { name, failed } = recorded
  const args = argumentsOf(recorded)
  if (!args || !name) {
    context.warnings.push(
      `${where}: a call of ${name || 'no tool'} has damaged arguments or no name, so it cannot be replayed and is left out.`,
    )
    return []
  }
  if (failed === undefined)
    context.warnings.push(`${where}: the log holds no result for ${name}, so it is expected to succeed.`)
  const call: ScriptCall = { call: name, args, ...(failed && !context.verbatim && { fails: true }) }
  if (!STARTS_AGENT.test(name) || (failed && !context.verbatim)) return [call]
  const steps = await subagentSteps(session.header.id, args.prompt, context)
  if (!steps)
    context.warnings.push(
      `${where}: the log of the subagent was not found, so its steps cannot be replayed. Add them under \`steps\`.`,
    )
  return [{ ...call, steps: steps ?? [{ say: 'Done.' }] }]
}

async function stepsOf(session: RecordedSession, turns: Turn[], context: Context): Promise<Step[]> {
  const steps: Step[] = []
  const replies = turns.flatMap((turn) => turn.replies)
  for (const { calls: recorded } of replies) {
    const calls: ScriptCall[] = []
    for (const call of recorded) calls.push(...(await callOf(session, call, `Step ${steps.length + 1}`, context)))
    if (calls.length > 0)
      steps.push({ ...(calls.length === 1 ? calls[0] : { calls }), ...(context.verbatim && { onError: 'continue' }) })
  }
  const last = replies.at(-1)
  return last?.calls.length === 0 ? [...steps, { say: last.text }] : steps
}

/** Only where it is a whole path or the start of one: `/srv/app` is no part of `/srv/app2` or of `/old/srv/app`. */
function withPlaceholder<T>(value: T, cwd: string | undefined): T {
  const path = cwd?.replace(/[/\\]+$/, '')
  if (!path || path === '{{cwd}}') return value
  const pattern = new RegExp(`(?<![\\w.~])${path.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}(?![\\w-]|\\.\\w)`, 'g')
  return mapStrings(value, (text) => text.replace(pattern, '{{cwd}}'))
}

/** The script that makes a recorded session's calls again. It runs nothing. */
export async function readReplay(log: string, { verbatim = false } = {}): Promise<Replay> {
  const session = await readSession(log)
  const { turns, header, warnings } = session
  const delegates = turns.some(({ replies }) =>
    replies.some(({ calls }) => calls.some(({ name }) => STARTS_AGENT.test(name))),
  )
  const context = { verbatim, warnings, subagents: delegates ? await subagentLogs(log) : [] }
  const steps = await stepsOf(session, verbatim ? turns.slice(0, 1) : turns, context)
  if (turns.length > 1) {
    warnings.push(
      `The session has ${count(turns.length, 'turn')}. They are replayed as one: the task holds every request, and only the last answer is kept.`,
    )
  }
  const ending = turns.at(-1)?.ending
  if (steps.length > 0 && steps.at(-1)!.say === undefined) {
    warnings.push(
      `The session has no final answer${ending ? ` (its turn ended as "${ending}")` : ''}, so the script ends after its last call.`,
    )
  }
  return { ...withPlaceholder({ task: turns.map(({ task }) => task).join('\n\n'), steps }, header.cwd), warnings }
}
