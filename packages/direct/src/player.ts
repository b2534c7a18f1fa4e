import {
  createModel,
  createPlayer,
  usesResultOf,
  type CallResult,
  type Entry,
  type ModelModule,
  type PlayedCall,
  type Recorder,
} from '@dsh-chaos/backend/internal'
import { stringify } from '@dsh-chaos/core/internal'
import type { ModelSpec, ScriptCall, Step, UntimedEvent } from '@dsh-chaos/report-schema/internal'

/** A call that was made ahead of its turn, together with the one before it. */
export interface Early {
  call: ScriptCall
  result: CallResult
}

export interface Playing {
  model: ModelSpec
  decide?: ModelModule
  turns: string[]
  known: { cwd: string; dir: string }
  recorder: Recorder
  emit(event: UntimedEvent): void
  afterTurn(): Promise<void>
  /** No more of the script is wanted. */
  isOver(): boolean
  /** Makes a call. `later` gives the call that lies so far ahead if all succeed, and that could be made with it. */
  make(
    call: PlayedCall,
    later: (ahead: number) => PlayedCall | undefined,
  ): Promise<{ result: CallResult; early?: Early }>
}

const keyOf = ({ call, args = {} }: ScriptCall): string => stringify([call, args])

/** The call that lies `ahead` of the first of `open`, if all go as expected and it needs none of their results. */
function peek(
  script: Step[] | undefined,
  past: CallResult[][][],
  open: PlayedCall[],
  ahead: number,
  known: Playing['known'],
): PlayedCall | undefined {
  if (ahead < open.length || !script) return open[ahead]
  const assumed = (calls: ScriptCall[]): CallResult[] => calls.map(({ fails = false }) => ({ text: '', failed: fails }))
  const replies = past.at(-1)!.with(-1, [...past.at(-1)!.at(-1)!, ...assumed(open)])
  const coming = [...open]
  const play = createPlayer(script, known)
  while (coming.length <= ahead) {
    const { calls } = play(past.with(-1, replies))
    if (calls.length === 0) return undefined
    coming.push(...calls)
    replies.push(assumed(calls))
  }
  const wanted = coming[ahead]!
  return coming.slice(0, ahead).some((call) => usesResultOf(call, wanted.written)) ? undefined : wanted
}

/** Plays each turn as an agent would, with the calls of a step one after the other. */
export async function playScript({
  model,
  decide,
  turns,
  known,
  recorder,
  emit,
  make,
  afterTurn,
  isOver,
}: Playing): Promise<void> {
  const nextReply = createModel(model, known, turns, decide)
  const conversation: Entry[] = []
  const past: CallResult[][][] = []
  const waiting = new Map<string, CallResult>()
  const add = (role: Entry['role'], text: string, calls: Entry['calls'] = []): void =>
    void conversation.push({ id: String(conversation.length), role, injected: false, text, calls, strays: 0 })

  async function makeAll(calls: PlayedCall[]): Promise<Entry['calls']> {
    const results: CallResult[] = []
    past.at(-1)!.push(results)
    for (const [at, call] of calls.entries()) {
      const made = waiting.size > 0 ? waiting.get(keyOf(call)) : undefined
      const later = (ahead: number): PlayedCall | undefined => peek(model.script, past, calls.slice(at), ahead, known)
      const { result, early } = made ? { result: made, early: undefined } : await make(call, later)
      if (made) waiting.delete(keyOf(call))
      if (early) waiting.set(keyOf(early.call), early.result)
      results.push(result)
    }
    return calls.map(({ call, args = {} }, at) => ({
      id: `${conversation.length}-${at}`,
      name: call,
      arguments: JSON.stringify(args),
      results: [{ text: results[at]!.text, isError: results[at]!.failed }],
    }))
  }

  async function playTurn(): Promise<void> {
    while (!isOver()) {
      const { text, calls, ending } = await nextReply({ id: '', root: true }, conversation)
      add('assistant', text, await makeAll(calls))
      if (calls.length > 0) continue
      if (ending) emit({ type: 'script', ...ending })
      return recorder.turnEnd({ reason: 'completed', answer: text })
    }
  }

  for (const [at, task] of turns.entries()) {
    if (at > 0) emit({ type: 'user-message' })
    emit({ type: 'turn-start' })
    past.push([])
    add('user', task)
    await playTurn()
    await afterTurn()
  }
}
