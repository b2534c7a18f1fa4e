import { expect, test } from 'vitest'
import { learnInRounds } from '../src/rounds.ts'

const tool = (name, key) => ({
  name,
  inputSchema: { type: 'object', properties: { [key]: { type: 'string' } }, required: [key] },
})

test('each run makes the next try of every tool that has failed, and gets the files that they need', async () => {
  const runs = []
  const errorIn = ({ call, args }, files) =>
    ({
      label: args.kind === 'bug' ? undefined : 'kind must be one of: bug, task',
      show: args.path in files ? undefined : 'no such file',
      never: `try ${runs.length} failed`,
    })[call]
  const { tried, files } = await learnInRounds(
    [tool('label', 'kind'), tool('show', 'path'), tool('never', 'a')],
    async (steps, seeds) => {
      runs.push(steps)
      return steps.map((step) => errorIn(step, seeds))
    },
  )
  expect(tried).toEqual([
    { step: { call: 'label', args: { kind: 'bug' } } },
    { step: { call: 'show', args: { path: 'sample.txt' } } },
    { step: runs[0][2], failure: 'try 1 failed' },
  ])
  expect([Object.keys(files), runs.length]).toEqual([['sample.txt'], 3])
})
