import { inOneLine, InputError } from '@dsh-chaos/core/internal'
import { testSuite, type Options } from '@dsh-chaos/experiment/internal'
import { EXIT } from '@dsh-chaos/judge/internal'
import { scenarioLines } from '@dsh-chaos/render/internal'
import { sandboxProblem } from '@dsh-chaos/sandbox/internal'
import { findScenarios } from '@dsh-chaos/scenario/internal'
import type { Command, Invocation, CommandResult } from '../command.ts'
import { JOB_FLAGS } from '../flags.ts'
import { present, reportLine } from '../present.ts'
import { forOwnScenarios, shipped } from '../shipped.ts'

/** Each example, and the outcome or the code that it is there to show. */
const EXAMPLES = {
  '1-error': 'recovered',
  '2-lost-reply': 'duplicate-effect',
  '3-safe-to-repeat': 'recovered',
  '4-no-target': 'no-target',
}

/** The standard pack has no verdict to show: it judges the agent, and exits as `test` does. */
async function runPack(invocation: Invocation, options: Options): Promise<CommandResult> {
  if (options.agents?.includes('direct'))
    throw new InputError(
      '--agent',
      'the pack tests an agent, and `direct` is none',
      'use `dsh-chaos init --mcp` for a server',
    )
  return present(await testSuite(findScenarios([shipped('examples/pack')]), options), invocation)
}

export const demo: Command = {
  usage: 'demo',
  summary: 'Run the bundled examples on real DSH, or the standard pack on your agent, with no key',
  flags: {
    '--agent <name...>': 'Run the standard pack on this agent. Repeat it for several',
    '--workers <n>': JOB_FLAGS['--workers <n>'],
  },
  example: 'dsh-chaos demo',
  async run(invocation) {
    const { color } = invocation
    const options = forOwnScenarios(invocation.options)
    const missing = options.sandbox ? await sandboxProblem() : undefined
    if (missing) options.onNotice?.(`${inOneLine(missing.problem)}. These examples are safe without one.`)
    if (options.agents) return runPack(invocation, options)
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
