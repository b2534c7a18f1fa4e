import { DEFAULT_MAX_TRIALS, exploreScenario } from '@dsh-chaos/experiment/internal'
import type { Command } from '../command.ts'
import { JOB_FLAGS } from '../flags.ts'
import { present } from '../present.ts'

export const explore: Command = {
  usage: 'explore <file>',
  summary: 'Find the faults that break a scenario, with no rules written',
  flags: {
    '--depth <n>': 'The most faults in one trial (default: 1)',
    '--actions <a,b>': 'The actions to try (default: all that an agent could pass)',
    '--max-trials <n>': `End the search after this many (default: ${DEFAULT_MAX_TRIALS})`,
    '--cold': 'Boot a new host for every trial',
    '--real-time': 'Never shorten an idle wait',
    ...JOB_FLAGS,
  },
  example: 'dsh-chaos explore charge.chaos.yml --depth 2',
  unit: 'trials',
  async run(invocation) {
    const { operands, flags, options } = invocation
    const own = {
      depth: flags.whole('depth'),
      actions: flags
        .text('actions')
        ?.split(/[\s,]+/)
        .filter(Boolean),
      maxTrials: flags.whole('max-trials'),
      cold: flags.has('cold'),
      realTime: flags.has('real-time'),
      shard: flags.shard(),
    }
    return present(await exploreScenario(operands[0]!, { ...options, ...own }), invocation)
  },
}
