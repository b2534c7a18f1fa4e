// A scenario of the calls that were found to work.
import { count } from '@dsh-chaos/core/internal'
import { toolName } from '@dsh-chaos/mcp-proxy/internal'
import type { ScenarioSpec, ScriptCall, Step } from '@dsh-chaos/report-schema/internal'
import { indented, writeYaml, type ScenarioObject } from '@dsh-chaos/scenario/internal'
import type { LearnedStep } from '../learn.ts'
import type { LearnedScript } from '../script.ts'
import type { Files } from '../seeds.ts'
import { layOut } from '../turns.ts'
import { inComment } from './comment.ts'

export type Owner = 'server' | 'agent' | 'plugin'

/** What a program was found to need. */
export type Provided = Pick<ScenarioSpec, 'env' | 'http' | 'services'>

/** How many tools work, and what each of the rest said last. */
export function learnedWords({ tools, steps, replies }: LearnedScript, owner: Owner): string[] {
  const working = tools.filter(({ name }) => steps.some(({ call }) => call === name))
  const writing = working.filter(({ name }) => steps.some(({ call, changed }) => changed && call === name))
  return [
    `Calls were found for ${working.length} of the ${owner}'s ${count(tools.length, 'tool')}, and ${writing.length} of those changed its state.`,
    ...tools
      .filter((tool) => !working.includes(tool))
      .map(({ name }) =>
        inComment(
          `No call of ${name} worked. ${replies.has(name) ? `It last said: ${replies.get(name)}` : 'None was made.'}`,
          400,
        ),
      ),
  ]
}

interface Keys {
  task: string | string[]
  script: Step[]
  readBack?: ScriptCall[]
  files: Files
}

/** What a scenario needs to make these calls. On `direct`, `server` is the key of their server. */
export function learnedKeys(
  { steps, readBack, files, tools, maxCalls }: LearnedScript,
  task: string,
  server = '',
): Keys {
  if (maxCalls !== undefined) {
    const { script, turns } = layOut(steps, tools, maxCalls)
    return { task: turns > 1 ? Array<string>(turns).fill(task) : task, script, files }
  }
  const plain = ({ call, args = {} }: LearnedStep): ScriptCall => ({
    call: toolName(server, call),
    args: Object.keys(args).length > 0 ? args : undefined,
  })
  const script = [...steps.map((step) => ({ ...plain(step), as: step.as, pick: step.pick })), { say: 'Done.' }]
  return { task, script, readBack: readBack.length > 0 ? readBack.map(plain) : undefined, files }
}

/** Without the keys that hold nothing. */
export const withContent = (keys: Record<string, unknown>): object =>
  Object.fromEntries(Object.entries(keys).filter(([, value]) => Object.keys(value ?? {}).length > 0))

/** `head` has the keys that say what is tested. */
export function learnedStarter(head: ScenarioObject, learned: LearnedScript, provided: Provided): string {
  const [server] = Object.keys(head.mcp ?? {})
  const { task, script, readBack, files } = learnedKeys(learned, head.task as string, server)
  // A server is often named after the service that it wraps.
  const [services, http] = [provided.services, provided.http].map((entries) =>
    Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name === server ? `${name}_api` : name, entry])),
  )
  const rest = {
    env: provided.env,
    services,
    model: { script },
    expect: readBack && { readBack },
    timeout: server && '30s',
    files,
    http,
  }
  const words = learnedWords(learned, server ? 'server' : 'agent')
  return indented(`${words.join('\n')}\n`, '# ') + writeYaml({ ...head, task, ...withContent(rest) })
}
