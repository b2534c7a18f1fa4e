import { merge as mergeShards } from '@dsh-chaos/experiment/internal'
import type { Command } from '../command.ts'
import { RESULT_FLAGS } from '../flags.ts'
import { present } from '../present.ts'

export const merge: Command = {
  usage: 'merge <...dirs>',
  summary: 'Join the reports of shards',
  flags: RESULT_FLAGS,
  example: 'dsh-chaos merge shard-1 shard-2',
  async run(invocation) {
    const { operands, options, flags } = invocation
    return present(mergeShards(operands, { output: options.output, against: flags.text('against') }), invocation, false)
  },
}
