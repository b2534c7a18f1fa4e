// Finds calls that a server takes, by trying them. A call is kept if it changes the state, or is its tool's best read.
import {
  END_TURN,
  fillArgs,
  lookupIn,
  namedIn,
  type ToolListing,
  type ToolReply,
  type ToolSession,
} from '@dsh-chaos/backend/internal'
import { fill, stringify } from '@dsh-chaos/core/internal'
import type { ScriptCall } from '@dsh-chaos/report-schema/internal'
import { guesses } from './arguments.ts'
import { valuesGiven, valuesIn, type Known } from './known.ts'
import { guessRole, splitWords, type Role } from './words.ts'

const MAX_CALLS = 3000
const MAX_TRIES = 40
/** Of a tool that takes its arguments, and changes nothing. */
const MAX_IDLE_TRIES = 10
/** Of a tool that has never worked, in all passes. */
const MAX_FAILURES = 100
/** An agent's calls are slow, so this many errors in the same words end a tool's tries. */
const MAX_SAME_ERRORS = 8
const PASSES = 3
/** With no more tools that write than this, each is called twice. */
const FEW_WRITERS = 4
const MAX_READ_BACK = 3

/** Its `call` is the server's own name for the tool. */
export interface LearnedStep extends ScriptCall {
  changed: boolean
  reply: string
}

export interface LearnedCalls {
  steps: LearnedStep[]
  /** By tool, its last reply to the likeliest arguments. */
  replies: Map<string, string>
}

const uses = (steps: ScriptCall[], name: string): boolean =>
  new RegExp(`\\{\\{${name}\\b`).test(stringify(steps.map(({ args }) => args)))

/** Without the names that no step uses, and the reads that add nothing. With `once`, only a tool's first write is kept for its own sake. */
function pruned(all: LearnedStep[], once: boolean): LearnedStep[] {
  const writes = (step: LearnedStep): boolean =>
    step.changed && (!once || all.find(({ call, changed }) => changed && call === step.call) === step)
  const isBest = (step: LearnedStep): boolean => {
    const own = all.filter(({ call }) => call === step.call)
    return (
      !own.some(({ changed }) => changed) &&
      own.find(({ reply }) => own.every((other) => other.reply.length <= reply.length)) === step
    )
  }
  return all.reduceRight<LearnedStep[]>((later, step) => {
    const picks = Object.entries(step.pick ?? {}).filter(([name]) => uses(later, name))
    const as = step.as && uses(later, step.as) ? step.as : undefined
    const pick = picks.length > 0 ? Object.fromEntries(picks) : undefined
    return writes(step) || as || pick || isBest(step) ? [{ ...step, as, pick }, ...later] : later
  }, [])
}

export interface Learning {
  seed: string
  /** Once it holds, no more calls are made, and what has been found is kept. */
  isOver(this: void): boolean
  /** Gives a test of whether one call has had its share of the time. */
  startShare(this: void): () => boolean
  onProgress(this: void, working: number): void
}

export async function learnCalls(session: ToolSession, { seed, isOver, onProgress }: Learning): Promise<LearnedCalls> {
  const steps: LearnedStep[] = []
  const replies = new Map<string, string>()
  const spent = new Set<string>()
  const failures = new Map<string, number>()
  const values = new Map([['cwd', session.workspace]])
  const lookup = lookupIn(values)
  const isAgent = !!session.maxCalls
  let known: Known[] = []
  let calls = 0
  let serial = 0
  const stepsFor = ({ name }: ToolListing): LearnedStep[] => steps.filter(({ call }) => call === name)
  const writes = (tool: ToolListing): boolean => stepsFor(tool).some(({ changed }) => changed)
  const toolsThat = (...roles: Role[]): ToolListing[] =>
    roles.flatMap((role) => session.tools().filter((tool) => guessRole(tool) === role))

  /** Each run has other temporary folders. */
  const placeless = (text: string): string =>
    text
      .replaceAll(session.workspace, '{{cwd}}')
      .replaceAll(session.workspace.replace(/(?<=.)\/[^/]*$/, ''), '{{cwd}}/..')

  function keep(
    tool: ToolListing,
    args: Record<string, unknown>,
    { text, changed = false, startsSubagent }: ToolReply,
  ): void {
    const as = `${splitWords(tool.name).at(-1) ?? 'result'}_${steps.length + 1}`
    const given = valuesGiven(args, tool.name).filter(({ value }) => !/\{\{(?!cwd)/.test(String(value)))
    const echoes = new Set([...known.filter(({ isArgument }) => isArgument), ...given].map(({ value }) => value))
    const found = valuesIn(placeless(text), tool.name, as)
      .map((one) =>
        echoes.has(one.value) || String(one.value).includes('{{cwd}}')
          ? { ...one, placeholder: undefined, pick: undefined }
          : one,
      )
      .map((one) => ({
        ...one,
        ...known.find(({ value, placeholder }) => placeholder && value === one.value),
        key: one.key,
        around: one.around,
      }))
    const picks = found.flatMap(({ placeholder, pick }) =>
      pick && placeholder!.startsWith(`{{${as}_`) ? [[placeholder!.slice(2, -2), pick]] : [],
    )
    const step = {
      call: tool.name,
      args,
      as,
      pick: Object.fromEntries(picks) as Record<string, string>,
      steps: startsSubagent ? [{ say: 'Done.' }] : undefined,
      changed,
      reply: text,
    }
    for (const [name, value] of namedIn(text, step)) values.set(name, value)
    steps.push(step)
    const identity = ({ value, key, around }: Known): string => stringify([value, key, around])
    known = [...new Map([...known, ...(changed ? given : []), ...found].map((one) => [identity(one), one])).values()]
  }

  async function make(tool: ToolListing, args: Record<string, unknown>): Promise<ToolReply> {
    calls++
    const reply = await session.call(tool.name, fillArgs('', args, lookup)).catch((error: unknown): ToolReply => {
      if (!isOver()) throw error
      return { text: '(it was interrupted)', failed: true }
    })
    onProgress(new Set(steps.map(({ call }) => call)).size)
    if (reply.failed && stepsFor(tool).length === 0) failures.set(tool.name, (failures.get(tool.name) ?? 0) + 1)
    if (reply.isLast || (reply.failed && failures.get(tool.name) === MAX_FAILURES)) spent.add(tool.name)
    return reply
  }

  /** Until a call changes the state, or for a tool that reads, until one works. It says whether one changed it. */
  async function tryTool(tool: ToolListing, budget = MAX_TRIES): Promise<boolean> {
    const situation = { tool, listing: stringify(session.tools()), known, serial: ++serial, errors: [] }
    const tries = guesses(situation, `${seed}/${serial}`, (text) => fill(text, lookup))
    let idle = 0
    const errors: string[] = []
    for (
      let [next, left] = [tries.next(), budget];
      !next.done && left > 0 && calls < MAX_CALLS && !spent.has(tool.name) && !isOver();
      left--
    ) {
      const reply = await make(tool, next.value)
      const text = placeless(reply.text)
      if (left === budget) replies.set(tool.name, text)
      if (!reply.failed && (reply.changed || idle++ === 0)) keep(tool, next.value, reply)
      // A second of its kind gives a later call that takes one away something more to lose.
      const again = !reply.failed && reply.addsToService && (await make(tool, next.value))
      if (again && !again.failed && again.changed) keep(tool, next.value, again)
      if (!reply.failed && (reply.changed || guessRole(tool) === 'reads' || idle === MAX_IDLE_TRIES))
        return !!reply.changed
      const wording = text.replace(/\S*\d\S*/g, '')
      if (
        reply.failed &&
        isAgent &&
        errors.push(wording) &&
        errors.filter((one) => one === wording).length === MAX_SAME_ERRORS
      )
        break
      next = tries.next({ error: reply.failed ? text : undefined })
    }
    return false
  }

  /** Reads give the ids, the names and the hashes of what is there now. */
  async function tryReads(budget: number): Promise<void> {
    for (const tool of toolsThat('reads'))
      if (stepsFor(tool).filter(({ changed }) => changed).length < 2) await tryTool(tool, budget)
  }

  async function write(tools: ToolListing[], budget?: number): Promise<boolean> {
    let changed = false
    for (const tool of tools) {
      if (!(await tryTool(tool, budget))) continue
      changed = true
      await tryReads(2)
    }
    return changed
  }

  const open = (...roles: Role[]): ToolListing[] => toolsThat(...roles).filter((tool) => !writes(tool))
  const tried = new Set<string>()
  for (
    let door;
    (door = session.tools().find(({ name, mayBeDoor }) => mayBeDoor && !tried.has(name)));
    tried.add(door.name)
  )
    await tryTool(door, MAX_IDLE_TRIES)
  await tryReads(MAX_IDLE_TRIES)
  for (let pass = 0; pass < PASSES; pass++) {
    const listed = stringify(session.tools())
    const changed = await write(open('creates', 'changes'))
    await tryReads(MAX_TRIES)
    if (!changed && stringify(session.tools()) === listed) break
  }
  const writers = toolsThat('creates', 'changes').filter(writes)
  if (!isAgent)
    await write(
      writers.length <= FEW_WRITERS ? writers : writers.filter((tool) => guessRole(tool) === 'creates').slice(0, 1),
    )
  await write(open('creates', 'changes'))
  // One with no arguments may well remove everything.
  const takesNothing = ({ inputSchema, name }: ToolListing): number =>
    Number(!inputSchema.required || splitWords(name).includes('all'))
  for (const tool of open('moves', 'removes').sort((a, b) => takesNothing(a) - takesNothing(b))) {
    if (await write([tool])) continue
    const subject = splitWords(tool.name).slice(1)
    const makers = writers.filter((one) => guessRole(one) === 'creates')
    const own = makers.filter(({ name }) => splitWords(name).some((word) => subject.includes(word)))
    if (await write((own.length > 0 ? own : makers).slice(0, 2))) await write([tool])
  }
  if (isAgent && !isOver()) await session.call(END_TURN, {})
  const isListed = ({ call }: LearnedStep): boolean => session.tools().some(({ name }) => name === call)
  return { steps: pruned(isAgent ? steps.filter(isListed) : steps, isAgent), replies }
}

/**
 * Plays the steps in a new workspace, where no try that was thrown away has left its mark. It gives those that work, and
 * the reads that work before and after each of them, and in a server that was started again.
 */
export async function replay(
  session: ToolSession,
  { steps, replies }: LearnedCalls,
): Promise<{ steps: LearnedStep[]; readBack: LearnedStep[] }> {
  const values = new Map([['cwd', session.workspace]])
  const make = ({ call, args = {} }: ScriptCall): Promise<ToolReply> =>
    session.call(call, fillArgs('', args, lookupIn(values)))
  const isRead = ({ call, args, changed }: LearnedStep): boolean =>
    !changed &&
    !/\{\{(?!cwd)/.test(stringify(args)) &&
    session.tools().some((tool) => tool.name === call && guessRole(tool) === 'reads')
  const distinct = new Map(steps.filter(isRead).map((step) => [stringify([step.call, step.args]), step]))
  let readBack = session.maxCalls ? [] : [...distinct.values()].sort((a, b) => b.reply.length - a.reply.length)
  async function read(): Promise<void> {
    for (const step of readBack) if ((await make(step)).failed) readBack = readBack.filter((other) => other !== step)
  }
  const working: LearnedStep[] = []
  await read()
  for (const step of steps) {
    const { text, failed, changed = false } = await make(step)
    if (failed) replies.set(step.call, text.replaceAll(session.workspace, '{{cwd}}'))
    else working.push({ ...step, changed, reply: text })
    for (const [name, value] of failed ? [] : namedIn(text, step)) values.set(name, value)
    if (changed) await read()
  }
  await (session.maxCalls ? session.call(END_TURN, {}) : session.restart())
  await read()
  return { steps: working, readBack: readBack.slice(0, MAX_READ_BACK) }
}
