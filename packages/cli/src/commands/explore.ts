import { statSync } from 'node:fs'
import { DEFAULT_MAX_TRIALS, exploreMembers, selectSearches } from '@dsh-chaos/experiment/internal'
import type { Command } from '../command.ts'
import { JOB_FLAGS, SUITE_FLAGS } from '../flags.ts'
import { runSuite } from '../suite.ts'

export const explore: Command = {
  usage: 'explore [...files]',
  summary: 'Find the faults that break scenarios, with no rules written',
  flags: {
    '--depth <n>': 'The most faults in one trial (default: 1)',
    '--actions <a,b>': 'The actions to try, or all (default: those that a sound agent could pass)',
    '--max-trials <n>': `End each search after this many (default: ${DEFAULT_MAX_TRIALS})`,
    '--real-time': 'Never shorten an idle wait',
    ...SUITE_FLAGS,
    ...JOB_FLAGS,
  },
  example: 'dsh-chaos explore charge.chaos.yml --depth 2',
  unit: 'trials',
  run(invocation) {
    const { operands, flags } = invocation
    const own = {
      depth: flags.whole('depth'),
      actions: flags
        .text('actions')
        ?.split(/[\s,]+/)
        .filter(Boolean),
      maxTrials: flags.whole('max-trials'),
      realTime: flags.has('real-time'),
    }
    const isOneFile = operands.length === 1 && !!statSync(operands[0]!, { throwIfNoEntry: false })?.isFile()
    return runSuite(invocation, {
      name: 'explore',
      select: (files, options) => selectSearches(files, { ...options, ...own }),
      run: (members, options) => exploreMembers(members, { ...options, ...own }, isOneFile),
    })
  },
}
