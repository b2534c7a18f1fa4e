import { testSuite } from '@dsh-chaos/experiment/internal'
import { findScenarios } from '@dsh-chaos/scenario/internal'
import type { Command } from '../command.ts'
import { JOB_FLAGS } from '../flags.ts'
import { present } from '../present.ts'

export const test: Command = {
  usage: 'test [...files]',
  summary: 'Judge scenarios: files, folders, or every *.chaos.yml here',
  flags: {
    '--repeat <n>': 'Run each experiment this many times, and give the rate',
    '--save-failure': 'Save a live trial that fails as a scripted scenario',
    ...JOB_FLAGS,
  },
  example: 'dsh-chaos test charge.chaos.yml --repeat 20',
  async run(invocation) {
    const { operands, flags, options } = invocation
    const own = { repeat: flags.whole('repeat'), shard: flags.shard(), saveFailure: flags.has('save-failure') }
    return present(await testSuite(findScenarios(operands, options.output), { ...options, ...own }), invocation)
  },
}
