import { ownShare, selectMembers, testMembers } from '@dsh-chaos/experiment/internal'
import type { Command } from '../command.ts'
import { JOB_FLAGS, SUITE_FLAGS } from '../flags.ts'
import { runSuite } from '../suite.ts'

export const test: Command = {
  usage: 'test [...files]',
  summary: 'Run scenarios and give verdicts: files, folders, or every *.chaos.yml here',
  flags: {
    '--repeat <n>': 'Run each experiment this many times, and give the rate',
    '--trial <n>': 'Run only the nth of those repeats, and judge it alone',
    '--save-failure': 'Save a live trial that fails as a scripted scenario',
    ...SUITE_FLAGS,
    ...JOB_FLAGS,
  },
  example: 'dsh-chaos test charge.chaos.yml --repeat 20',
  run(invocation) {
    const { flags } = invocation
    const own = { repeat: flags.whole('repeat'), trial: flags.whole('trial'), saveFailure: flags.has('save-failure') }
    return runSuite(invocation, {
      select: (files, options) => selectMembers(files, 'test', options),
      share: ownShare,
      run: (members, options) => testMembers(members, { ...options, ...own }),
    })
  },
}
