import { pathToFileURL } from 'node:url'
import { isRecord, validate } from '@dsh-chaos/core/internal'
import { saidSchema, scriptSchema, type Said, type ScriptCall, type Step } from '@dsh-chaos/report-schema/internal'
import { parseArguments, type Entry } from '../conversation.ts'
import { saying, type ScriptedModel } from './play.ts'
import { resultOf } from './thread.ts'

/** One message of the conversation, as a model module sees it. */
export interface ConversationMessage {
  role: 'user' | 'assistant'
  text: string
  /** `args` is the raw text if it is not JSON. `failed` is true for a `bash` command that exits non-zero too. */
  calls: { tool: string; args: unknown; result: string; failed: boolean }[]
}

/** The default export of `model.module`. `say` alone claims success; `giveUp` ends the turn with no claim. */
export type ModelModule = (
  conversation: ConversationMessage[],
  /** `tools` are those that DSH offers, each with its `name`, `description` and `parameters`. */
  context: { cwd: string; dir: string; subagent: boolean; tools?: unknown[] },
) => Step | { giveUp: Said } | Promise<Step | { giveUp: Said }>

export const NO_FUNCTION = 'must have a function as its default export'

function simplify({ role, text, calls }: Entry): ConversationMessage {
  const simple = calls.map((call) => {
    const { text: result, failed } = resultOf(call)
    return { tool: call.name, args: parseArguments(call.arguments), result, failed }
  })
  return { role, text, calls: simple }
}

/** Only for a process that is itself inside the run. */
export const importedModule =
  (file: string): ModelModule =>
  async (...args) => {
    const { default: decide } = (await import(pathToFileURL(file).href)) as { default?: ModelModule }
    if (typeof decide !== 'function') throw new Error(`${file} ${NO_FUNCTION}`)
    return decide(...args)
  }

export function fromModule(file: string, decide: ModelModule, known: { cwd: string; dir: string }): ScriptedModel {
  return async ({ root, tools }, conversation) => {
    const answer: unknown = await decide(conversation.map(simplify), { ...known, subagent: !root, tools })
    if (isRecord(answer) && saidSchema.safeParse(answer.giveUp).success) {
      return {
        ...saying(answer.giveUp as Said),
        calls: [],
        ending: { state: 'gave-up', why: 'the model module gave up' },
      }
    }
    const step = validate(scriptSchema, [answer], { locate: () => `the step from ${file}` })[0]!
    const calls = step.calls ?? (step.call ? [step as ScriptCall] : [])
    return { ...saying(step.say ?? ''), calls, ...(calls.length === 0 && { ending: { state: 'finished' } }) }
  }
}
