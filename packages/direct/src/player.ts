import { createModel, play, type Entry, type Recorder, type Result } from '@dsh-chaos/backend/internal'
import { stringify } from '@dsh-chaos/core/internal'
import {
  callsIn,
  type ModelSpec,
  type ScriptCall,
  type Step,
  type UntimedEvent,
} from '@dsh-chaos/report-schema/internal'

/** A call that was made ahead of its turn, together with the one before it. */
export interface Early {
  call: ScriptCall
  result: Result
}

export interface Playing {
  model: ModelSpec
  turns: string[]
  known: { cwd: string; dir: string }
  recorder: Recorder
  emit(event: UntimedEvent): void
  betweenTurns(): Promise<void>
  /** Makes a call. `next` gives the call that follows if this one succeeds, and that could be made with it. */
  make(call: ScriptCall, next: () => ScriptCall | undefined): Promise<{ result: Result; early?: Early }>
}

const keyOf = ({ call, args = {} }: ScriptCall): string => stringify([call, args])

/** The script's next call, if this reply's last goes as expected and the next needs nothing of its result. */
function peek(
  script: Step[],
  past: Result[][][],
  { as, fails = false }: ScriptCall,
  known: Playing['known'],
): ScriptCall | undefined {
  // With the result unnamed, a placeholder for it stays open.
  const blind = structuredClone(script)
  for (const call of callsIn(blind)) if (call.as === as) delete call.as
  const replies = past.at(-1)!
  const assumed = past.with(-1, replies.with(-1, [...replies.at(-1)!, { text: '', failed: fails }]))
  const [next] = play(blind, assumed, known).calls
  return as && new RegExp(`\\{\\{\\s*${as}\\b`).test(stringify(next?.args)) ? undefined : next
}

/** Plays each turn as an agent would, with the calls of a step one after the other. */
export async function playScript({ model, turns, known, recorder, emit, make, betweenTurns }: Playing): Promise<void> {
  const nextReply = createModel(model, known, turns)
  const conversation: Entry[] = []
  const past: Result[][][] = []
  const waiting = new Map<string, Result>()
  const add = (role: Entry['role'], text: string, calls: Entry['calls'] = []): void =>
    void conversation.push({ id: String(conversation.length), role, injected: false, text, calls, strays: 0 })

  async function makeAll(calls: ScriptCall[]): Promise<Entry['calls']> {
    const results: Result[] = []
    past.at(-1)!.push(results)
    for (const [at, call] of calls.entries()) {
      const made = waiting.size > 0 ? waiting.get(keyOf(call)) : undefined
      const next = (): ScriptCall | undefined =>
        calls[at + 1] ?? (model.script && peek(model.script, past, call, known))
      const { result, early } = made ? { result: made, early: undefined } : await make(call, next)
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
    for (;;) {
      const { text, calls, ending } = await nextReply({ id: '', root: true }, conversation)
      add('assistant', text, await makeAll(calls))
      if (calls.length > 0) continue
      if (ending) emit({ type: 'script', ...ending })
      return recorder.turnEnd({ reason: 'completed', answer: text })
    }
  }

  for (const [at, task] of turns.entries()) {
    if (at > 0) await betweenTurns()
    if (at > 0) emit({ type: 'user-message' })
    emit({ type: 'turn-start' })
    past.push([])
    add('user', task)
    await playTurn()
  }
}
