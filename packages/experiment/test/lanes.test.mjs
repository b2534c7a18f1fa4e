import { expect, test } from 'vitest'
import { lanesFor } from '../src/explore/lanes.ts'

const GB = 1024 ** 3
const ROOMY = { workers: 2, waiting: 3, freeBytes: 7 * GB, freeAtStart: 8 * GB, ownLoad: 0.2 }

test.for([
  ['one more for each trial that waits', {}, 5],
  ['at most eight for each worker', { waiting: 100 }, 16],
  ['no more once half of the memory is taken', { freeBytes: 3 * GB }, 2],
  ['no more with less than 1 GB free', { freeBytes: 0.9 * GB, freeAtStart: GB }, 2],
  ['no more while they wait for the CLI itself', { ownLoad: 0.95 }, 2],
])('a search has %s', ([, change, lanes]) => {
  expect(lanesFor({ ...ROOMY, ...change })).toBe(lanes)
})
