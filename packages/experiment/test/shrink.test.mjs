import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fewestSteps } from '../src/servers/shrink.ts'

test('a script is cut down to the steps that its failure needs, and those whose results they use', async () => {
  const property = fc.asyncProperty(fc.subarray([1, 2, 3, 4, 5, 6, 7]), async (needed) => {
    const script = Array.from({ length: 12 }, (_, at) => ({
      call: at,
      as: `r${at}`,
      args: at === 8 ? { id: '{{r0.id}}' } : {},
    }))
    const fails = async (steps) => needed.every((at) => steps.includes(script[at]))
    expect((await fewestSteps(script, [script[8]], fails)).map(({ call }) => call)).toEqual([0, ...needed, 8])
  })
  await fc.assert(property, { seed: 1, numRuns: 100 })
})
