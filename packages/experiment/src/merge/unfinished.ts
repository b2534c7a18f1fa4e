// A shard that is killed writes no report, and `merge` must not take its earlier one for that.
import { rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Shard } from '@dsh-chaos/report-schema/internal'
import { globSync } from 'tinyglobby'
import { writeAtomic } from '../output/write.ts'

/** Leaves a file in the output folder, unless `work` ends well. */
export async function markedUnfinished<T>(
  output: string,
  shard: Omit<Shard, 'plan'> | undefined,
  work: () => Promise<T>,
): Promise<T> {
  if (!shard) return work()
  const mark = join(output, `shard-${shard.index}-of-${shard.total}.unfinished`)
  writeAtomic(mark, '')
  const result = await work()
  rmSync(mark, { force: true })
  return result
}

/** As `2/4`. */
export const unfinishedIn = (folder: string): string[] =>
  globSync('**/shard-*-of-*.unfinished', { cwd: resolve(folder), dot: true, ignore: '**/node_modules/**' }).map(
    (file) => file.replace(/^.*shard-(\d+)-of-(\d+)\.unfinished$/, '$1/$2'),
  )
