import type { Sharded } from '../types.ts'

export const inShard = (index: number, shard: Sharded['shard']): boolean =>
  !shard || index % shard.total === shard.index - 1
