import { count, inOneLine } from '@dsh-chaos/core/internal'
import { recordScenario } from '@dsh-chaos/experiment/internal'
import { EXIT } from '@dsh-chaos/judge/internal'
import type { Command } from '../command.ts'
import { RUN_FLAGS } from '../flags.ts'

export const record: Command = {
  usage: 'record <file>',
  summary: 'Run a scenario once with its live model or with `auto`, and print it as a scripted one',
  flags: { '--agent <name>': "Run on this agent, in place of the scenario's", ...RUN_FLAGS },
  example: 'dsh-chaos record live.chaos.yml > scripted.chaos.yml',
  async run({ operands: [file], options }) {
    const recorded = await recordScenario(file!, options)
    const { scenario, findings, usage } = recorded
    for (const { code, message, fix } of findings) options.onNotice?.(`${code}: ${inOneLine({ message, fix })}`)
    options.onNotice?.(
      `${scenario ? 'Recorded' : 'Nothing was recorded'} with ${count(usage.modelCalls, 'call')} to the live model.`,
    )
    return { exitCode: scenario && findings.length === 0 ? 0 : EXIT.INCONCLUSIVE, json: recorded, text: scenario ?? '' }
  },
}
