import { expect, test } from 'vitest'
import { createPlayer } from '../src/script/play.ts'

const STEPS = [
  { call: 'a', as: 'first', onError: { retry: 1, fallback: [{ call: 'b', as: 'first' }] } },
  { call: 'c', onError: 'continue' },
  { say: 'One.' },
  { call: 'd', onError: { retry: 2 } },
  { say: 'Two.' },
]

test.each(Array.from({ length: 64 }, (_, bits) => bits))(
  'a player that goes on agrees with a new one, with the failures %i',
  (bits) => {
    const kept = createPlayer(STEPS, {})
    const past = [[]]
    for (let step = 0; past.length < 3; step++) {
      const reply = kept(past)
      expect(reply).toEqual(createPlayer(STEPS, {})(past))
      if (reply.calls.length === 0) past.push([])
      else past.at(-1).push([{ text: String(step), failed: !!((bits >> step) & 1) }])
      // The turn is played again.
      if (step === 3 && bits % 5 === 0) past[past.length - 1] = []
    }
  },
)
