import { merge as mergeShards } from '@dsh-chaos/experiment/internal'
import type { Command } from '../command.ts'
import { present } from '../present.ts'

export const merge: Command = {
  usage: 'merge <...dirs>',
  summary: 'Join the reports of shards',
  flags: {},
  example: 'dsh-chaos merge shard-1 shard-2',
  run: async (invocation) => present(mergeShards(invocation.operands, invocation.options.output), invocation),
}
