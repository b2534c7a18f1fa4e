import { count, cut } from '@dsh-chaos/core/internal'
import { allowanceFor, indented, writeYaml } from '@dsh-chaos/scenario/internal'
import { type ListedTool, toolName } from '@dsh-chaos/mcp-proxy/internal'
import { exampleArguments } from './examples.ts'
import type { LearnedStep } from './learn/learn.ts'
import type { Learned, Study } from './study.ts'

const REAL_CALLS = `# Running this scenario really calls every tool that is not commented out, many times, with made-up arguments.
# Read it first, and point the server at data that you can lose.
`

/** Why a real server's step starts commented out, if it does. With no annotation, the spec's default is the worst. */
export function whyHeldBack({ annotations: hints }: ListedTool): string | undefined {
  if (hints?.destructiveHint !== false && hints?.readOnlyHint !== true) return 'May be destructive'
  return hints.openWorldHint === false ? undefined : 'May reach outside the server'
}

/** One line, in which a server's words stay a comment. */
export const inComment = (text: string, length = 100): string =>
  cut(text.replace(/[\s\p{Cc}\p{Cs}\p{Cn}]+/gu, ' ').trim(), length)

async function stepOf(server: string, tool: ListedTool): Promise<string> {
  const args = await exampleArguments(tool.inputSchema)
  const step = { call: toolName(server, tool.name), ...(Object.keys(args).length > 0 && { args }), onError: 'continue' }
  const held = whyHeldBack(tool)
  const remark = inComment(`${held ? `${held}. ` : ''}${tool.description ?? ''}`)
  return indented(`${remark && `# ${remark}\n`}${indented(writeYaml([step]), held ? '# ' : '')}`, '    ')
}

/** A short key for `mcp`, from the name that the server gives itself. */
export function keyOf({ info }: Study): string {
  const name = info?.name ?? ''
  const words =
    name
      .toLowerCase()
      .split('/')
      .at(-1)!
      .match(/[a-z\d]+/g) ?? []
  return (
    words
      .filter((word) => word !== 'mcp' && word !== 'server')
      .join('-')
      .slice(0, 24) || 'server'
  )
}

function headOf(study: Study, dir: string | undefined): string {
  const [{ server, info, workspace }, key] = [study, keyOf(study)]
  const head = { name: inComment(info?.name ?? '') || key, task: 'Call each tool.', agent: 'direct', dir, workspace }
  if ('command' in server) return writeYaml({ ...head, mcp: { [key]: server.command } })
  return writeYaml({ ...head, mcp: { [key]: server }, allow: { network: [allowanceFor(server.url)] } })
}

/** How many tools work, and what each of the rest said last. */
export function learnedWords(tools: ListedTool[], { steps, replies }: Learned): string[] {
  const working = tools.filter(({ name }) => steps.some(({ call }) => call === name))
  const writing = working.filter(({ name }) => steps.some(({ call, changed }) => changed && call === name))
  return [
    `Calls were found for ${working.length} of the server's ${count(tools.length, 'tool')}, and ${writing.length} of those changed its state.`,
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

/** A scenario of the calls that were found to work. `dir` is for a file that is not in the folder of its paths. */
export function learnedStarter(study: Study, learned: Learned, dir?: string): string {
  const plain = ({ call, args = {} }: LearnedStep): object => ({
    call: toolName(keyOf(study), call),
    args: Object.keys(args).length > 0 ? args : undefined,
  })
  const { steps, readBack, files } = learned
  const script = [...steps.map((step) => ({ ...plain(step), as: step.as, pick: step.pick })), { say: 'Done.' }]
  const rest = {
    model: { script },
    expect: { readBack: readBack.map(plain) },
    timeout: '30s',
    files: Object.keys(files).length > 0 ? files : undefined,
  }
  return indented(`${learnedWords(study.tools, learned).join('\n')}\n`, '# ') + headOf(study, dir) + writeYaml(rest)
}

/** For a real server: a step for each tool, none of which has been called. */
export async function carefulStarter(study: Study): Promise<string> {
  const key = keyOf(study)
  const steps = await Promise.all(study.tools.map((tool) => stepOf(key, tool)))
  return `${REAL_CALLS}${headOf(study, undefined)}model:
  script: # \`onError: continue\` lets a run go on past arguments that the server refuses
${steps.join('')}    - say: Done.
# The state that is compared is the files of the workspace, a new folder in each run, in which a command starts.
# For data that is elsewhere, say how to read it and how to reset it:
# expect:
#   state: sqlite3 data.db .dump # or {call: ${toolName(key, 'TOOL')}, args: {}}
# before: ./reset.sh
# In the sandbox, name what those commands may really change under \`allow\`, as in \`write: [~/data]\`.
timeout: 30s
`
}

/** A first scenario for `direct`, which needs nothing installed. */
export const DIRECT_STARTER = `name: a retry after an error charges once
task: Charge order 7.
agent: direct # no agent: the script itself makes the calls
# mcp: { ledger: node "{{dir}}/server.mjs" } # your own server; its tools are called mcp__ledger__NAME
# Or let \`dsh-chaos explore --mcp "node server.mjs"\` work out the calls, with no file.
tools: # stand-ins: each is a command
  charge: echo order-7 >> ledger.txt
model:
  script:
    - { call: charge, onError: { retry: 1 } }
    - say: Charged.
rules:
  - { id: outage, tool: charge, action: error } # with lose-result, it charges twice
expect:
  done: { name: the order is charged, file: ledger.txt, contains: order-7 }
  safe: { name: charged at most once, file: ledger.txt, lines: { max: 1 } }
`
