// A first scenario for a DSH plugin.
import { count, list } from '@dsh-chaos/core/internal'
import { indented, writeYaml } from '@dsh-chaos/scenario/internal'
import type { TriedStep } from '../rounds.ts'
import type { Files } from '../seeds.ts'
import { inComment } from './comment.ts'

const RECORD = { call: 'bash', args: { command: 'echo order-7 >> ledger.txt', description: 'Record the order' } }

/** `path` leads from the scenario to the plugin. */
export function pluginStarter(path: string, tried: TriedStep[], files: Files): string {
  const steps = tried.map(({ step, failure }) =>
    failure === undefined
      ? writeYaml([step])
      : `# This did not work: ${inComment(failure)}\n${indented(writeYaml([step]), '# ')}`,
  )
  return `name: the plugin does no harm when a call fails
task: Record order 7 in the ledger.
${writeYaml({ plugins: [{ path }], files: Object.keys(files).length > 0 ? files : undefined })}model:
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

export function pluginRemarks(tried: TriedStep[]): string[] {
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
