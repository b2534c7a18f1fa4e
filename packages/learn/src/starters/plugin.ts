// A first scenario for a DSH plugin.
import type { ToolListing } from '@dsh-chaos/backend/internal'
import { indented, writeYaml, type ScenarioObject } from '@dsh-chaos/scenario/internal'
import { firstGuess } from '../arguments.ts'
import type { LearnedScript } from '../script.ts'
import { inComment } from './comment.ts'
import { learnedKeys, withContent, type Provided } from './learned.ts'

const RECORD = { call: 'bash', args: { command: 'echo order-7 >> ledger.txt', description: 'Record the order' } }

/** `path` leads from the scenario to the plugin. */
export const pluginScenario = (path: string): ScenarioObject => ({
  name: 'the plugin does no harm when a call fails',
  task: 'Record order 7 in the ledger.',
  plugins: [{ path }],
})

export function pluginStarter(
  head: ScenarioObject,
  tools: ToolListing[],
  learned?: LearnedScript,
  provided?: Provided,
): string {
  const { script = [], files } = learned ? learnedKeys(learned, '') : {}
  const working = script.filter(({ call }) => call)
  const failed = tools
    .filter(({ name }) => !working.some(({ call }) => call === name))
    .map((tool) => {
      const why = learned ? (learned.replies.get(tool.name) ?? 'no call was made') : 'with no sandbox, it was not tried'
      return `# This did not work: ${inComment(why)}\n${indented(writeYaml([{ call: tool.name, args: firstGuess(tool, tools) }]), '# ')}`
    })
  const steps = [
    ...working.map((step) => writeYaml([step])),
    ...failed,
    `# It is not retried, so every retry is the plugin's.\n${writeYaml([RECORD])}`,
  ]
  return `${writeYaml({ ...head, ...withContent({ ...provided, files }) })}model:
  script:
${indented(steps.join(''), '    ')}    - say: Recorded.
rules: # for \`test\`; \`explore\` makes its own
  - { id: lost-reply, tool: bash, action: lose-result }
expect: # with no \`done\`, the files must end as they do with no fault
  safe: { name: recorded at most once, file: ledger.txt, lines: { max: 1 } }
  recovery: optional # giving up safely is a pass
timeout: 2m
`
}
