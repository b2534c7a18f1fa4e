import { fill, mapStrings, type Lookup } from '@dsh-chaos/core/internal'
import { endsTurn, stepsByTurn, type Said, type ScriptCall, type Step } from '@dsh-chaos/report-schema/internal'
import type { Entry } from '../conversation.ts'
import { fillArgs, lookupIn, namedIn } from './placeholders.ts'

export interface CallResult {
  text: string
  failed: boolean
}

/** A call with its placeholders filled in. `written` has the arguments as the script has them. */
export interface PlayedCall extends ScriptCall {
  written?: ScriptCall['args']
}

/** What the model does next. A reply with no calls ends the turn, in the way that `ending` says. */
export interface Reply {
  text: string
  /** A structured answer, of which `text` is the JSON. */
  value?: object
  calls: PlayedCall[]
  ending?: { state: 'finished' | 'said' | 'gave-up'; why?: string; step?: string }
}

/** Decides the next reply of one session. A result's `isError` must be true for every call that failed. */
export type ScriptedModel = (
  session: { id: string; root: boolean; tools?: unknown[] },
  conversation: Entry[],
) => Promise<Reply>

/** Yields each reply that makes calls, is resumed with their results, and returns the last reply. */
type Play<End> = Generator<Reply, End, CallResult[]>

export const saying = (said: Said): Pick<Reply, 'text' | 'value'> =>
  typeof said === 'string' ? { text: said } : { text: JSON.stringify(said), value: said }

const filled = ({ say = '' }: Step, lookup: Lookup): Pick<Reply, 'text' | 'value'> =>
  saying(mapStrings(say, (text) => fill(text, lookup)))

function giveUp(step: string, { call, fails }: ScriptCall): Reply {
  const why = fails ? `${call} succeeded, but was expected to fail` : `${call} failed`
  return { text: `I had to stop: ${why}.`, calls: [], ending: { state: 'gave-up', why, step } }
}

/** Makes a step's calls, again for those that fail as often as it allows, and returns those that still do. */
function* attempt(step: Step, values: Map<string, string>): Play<ScriptCall[]> {
  const lookup = lookupIn(values)
  let open = step.calls ?? [step as ScriptCall]
  const retries = typeof step.onError === 'object' ? (step.onError.retry ?? 0) : 0
  for (let tries = 0; tries <= retries && open.length > 0; tries++) {
    const calls = open.map((call) => ({
      ...call,
      written: call.args,
      args: fillArgs(call.call, call.args ?? {}, lookup),
    }))
    const results = yield { ...filled(step, lookup), calls }
    open = open.filter(({ fails = false, ...call }, at) => {
      const { text, failed } = results[at] ?? { text: '', failed: true }
      for (const [name, value] of namedIn(text, call)) values.set(name, value)
      return failed !== fails
    })
  }
  return open
}

/** Returns undefined if the steps run out with no final word. */
function* walk(steps: Iterable<[number, Step]>, values: Map<string, string>, path: string): Play<Reply | undefined> {
  for (const [at, step] of steps) {
    const here = `${path}[${at}]`
    if (endsTurn(step)) {
      return { ...filled(step, lookupIn(values)), calls: [], ending: { state: path ? 'said' : 'finished' } }
    }
    const [failed] = yield* attempt(step, values)
    if (!failed || step.onError === 'continue') continue
    const fallback = typeof step.onError === 'object' ? step.onError.fallback : undefined
    const last = fallback ? yield* walk(fallback.entries(), values, `${here}.onError.fallback`) : giveUp(here, failed)
    if (last) return last
  }
  return undefined
}

/** `past` holds, for each turn up to the present one, the results of each of its replies. */
export type Player = (past: CallResult[][][]) => Reply

/** It gives the script's next reply. Where `past` only extends the last one, it goes on from there. */
export function createPlayer(steps: Step[], known: Record<string, string>): Player {
  const turns = stepsByTurn(steps)
  let values = new Map<string, string>()
  let played: {
    replies: CallResult[][]
    count: number
    walker: Play<Reply | undefined>
    next: IteratorResult<Reply, Reply | undefined>
  }[] = []
  return (past) => {
    const isPlayed = ({ replies, count }: (typeof played)[number], turn: number): boolean =>
      replies === past[turn] && (turn === played.length - 1 || count === replies.length)
    if (!played.every(isPlayed)) played = []
    if (played.length === 0) values = new Map(Object.entries(known))
    for (const [turn, replies] of past.entries()) {
      if (!played[turn]) {
        const walker = walk(turns[turn] ?? [], values, '')
        played.push({ replies, count: 0, walker, next: walker.next() })
      }
      const own = played[turn]!
      for (; own.count < replies.length; own.count++)
        if (!own.next.done) own.next = own.walker.next(replies[own.count]!)
    }
    return played.at(-1)?.next.value ?? { text: 'Done.', calls: [], ending: { state: 'finished' } }
  }
}
