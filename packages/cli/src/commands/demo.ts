import { testSuite } from '@dsh-chaos/experiment/internal'
import { scenarioLines } from '@dsh-chaos/render/internal'
import { EXIT, type Command } from '../command.ts'
import { reportLine } from '../present.ts'
import { shipped } from '../shipped.ts'

/** Each example, and the outcome or the code that it is there to show. */
const EXAMPLES = {
  '1-error': 'recovered',
  '2-lost-reply': 'duplicate-effect',
  '3-safe-to-repeat': 'recovered',
  '4-no-target': 'no-target',
}

export const demo: Command = {
  usage: 'demo',
  summary: 'Run the bundled examples on real DSH, with no key',
  flags: {},
  example: 'dsh-chaos demo',
  async run({ options, color }) {
    const saved = await testSuite(
      Object.keys(EXAMPLES).map((name) => shipped(`examples/demo/${name}.chaos.yml`)),
      options,
    )
    const { scenarios } = saved.report
    const surprises = scenarios.filter(
      ({ outcome, findings }, at) =>
        ![outcome, ...findings.map(({ code }) => code)].includes(Object.values(EXAMPLES)[at]),
    )
    const asExpected = surprises.length === 0
    const blocks = scenarios.map((scenario) => `${scenarioLines({ ...scenario, plugins: [] }, color).join('\n')}\n\n`)
    const closing = asExpected
      ? 'Each example gave the verdict that it is there to show. Write your own with `dsh-chaos init`.'
      : `${surprises.length} of the examples did not give the verdict that they are there to show. Run \`dsh-chaos doctor\`.`
    const exitCode = asExpected
      ? 0
      : surprises.every(({ verdict }) => verdict === 'INCONCLUSIVE')
        ? EXIT.INCONCLUSIVE
        : EXIT.FAIL
    return {
      exitCode,
      json: { ...saved.report, asExpected },
      text: `${blocks.join('')}${closing}\n${reportLine(saved)}`,
    }
  },
}
