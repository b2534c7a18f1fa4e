// A first scenario for the DSH plugin in a folder. It learns the plugin's tools by starting DSH with it and without it.
import { count, HostError, inOneLine, InputError, list } from '@dsh-chaos/core/internal'
import { exampleArguments, inComment } from '@dsh-chaos/direct/internal'
import { runBaseline, withContext, type Options } from '@dsh-chaos/experiment/internal'
import { traceOf } from '@dsh-chaos/judge/internal'
import { indented, writeYaml } from '@dsh-chaos/scenario/internal'

interface Tried {
  step: { call: string; args: Record<string, unknown> }
  /** What it answered, if it did not work. */
  failure?: string
}

const RECORD = { call: 'bash', args: { command: 'echo order-7 >> ledger.txt', description: 'Record the order' } }

/** Calls each tool that the plugin registers once, with made-up arguments. Only a sandbox makes that safe. */
function tryTools(folder: string, options: Options): Promise<Tried[]> {
  return withContext('init', { ...options, includeOutput: true }, async (context) => {
    async function run(plugins: string[], steps: Tried['step'][] = []): ReturnType<typeof runBaseline> {
      const script = [...steps.map((step) => ({ ...step, onError: 'continue' as const })), { say: 'Done.' }]
      const ran = await runBaseline(context, { task: 'Start.', dir: folder, plugins, model: { script }, timeout: '1m' })
      if (ran.problem && steps.length === 0) throw new HostError(ran.mask(ran.problem.message), ran.problem.fix)
      return ran
    }
    const [own, stock] = (await Promise.all([run(['.']), run([])])).map(
      ({ seen }) => seen!.record.events.find((event) => event.type === 'armed')?.parameters ?? {},
    )
    const added = Object.entries(own!).filter(([name]) => !Object.hasOwn(stock!, name))
    const steps = await Promise.all(
      added.map(async ([call, schema]) => ({ call, args: await exampleArguments(schema as never) })),
    )
    if (steps.length === 0 || !context.isolated)
      return steps.map((step) => ({ step, failure: 'with no sandbox, it was not tried' }))
    const { seen, mask } = await run(['.'], steps)
    return steps.map((step) => {
      const attempt = seen && traceOf(seen).attempts.findLast(({ tool }) => tool === step.call)
      return { step, failure: attempt?.outcome === 'ok' ? undefined : mask(attempt?.result ?? 'it gave no result') }
    })
  })
}

function textOf(path: string, tried: Tried[]): string {
  const steps = tried.map(({ step, failure }) =>
    failure === undefined
      ? writeYaml([step])
      : `# This did not work: ${inComment(failure)}\n${indented(writeYaml([step]), '# ')}`,
  )
  return `name: the plugin does no harm when a call fails
task: Record order 7 in the ledger.
${writeYaml({ plugins: [{ path }] })}model:
  script: # it never retries, so every retry is the plugin's
${indented([...steps, writeYaml([RECORD])].join(''), '    ')}    - say: Recorded.
rules: # for \`test\`; \`explore\` makes its own
  - { id: lost-reply, tool: bash, action: lose-result }
expect: # with no \`done\`, the files must end as they do with no fault
  safe: { name: recorded at most once, file: ledger.txt, lines: { max: 1 } }
  recovery: optional # giving up safely is a pass
timeout: 2m
`
}

function remarksOn(tried: Tried[]): string[] {
  const failed = tried.flatMap(({ step, failure }) => (failure === undefined ? [] : step.call))
  if (tried.length === 0)
    return ["It tests the plugin in this folder. That registers no tool, so the script calls DSH's shell."]
  return [
    `It tests the plugin in this folder, with a step for each of its ${count(tried.length, 'tool')}.`,
    ...(failed.length > 0
      ? [`Commented out, until other arguments or a \`workspace\` make them work: ${list(failed)}.`]
      : []),
  ]
}

/** `path` leads from the scenario to the plugin's `folder`. */
export async function pluginStarter(
  folder: string,
  path: string,
  options: Options,
): Promise<{ text: string; remarks: string[]; tools: string[] }> {
  try {
    const tried = await tryTools(folder, options)
    return { text: textOf(path, tried), remarks: remarksOn(tried), tools: tried.map(({ step }) => step.call) }
  } catch (error) {
    if (!(error instanceof HostError || error instanceof InputError)) throw error
    const why = `It names the plugin in this folder, but its tools could not be listed. ${inOneLine(error)}`
    return { text: textOf(path, []), remarks: [why], tools: [] }
  }
}
