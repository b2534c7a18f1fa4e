import { sample } from '@dsh-chaos/core/internal'
import { expect, test } from 'vitest'
import { chunksUpTo } from '../src/host/chunks.ts'

const ALPHABET = ['a', ' ', '"', 'ü', '😀']

/** A seeded reply of one to three blocks. */
function replyOf(seed) {
  let draws = 0
  const below = (limit) => Math.floor(sample(String(seed), 'reply', ++draws) * limit)
  const text = () => Array.from({ length: below(12) }, () => ALPHABET[below(ALPHABET.length)]).join('')
  return Array.from({ length: 1 + below(3) }, (_, at) =>
    below(2) ? { type: 'text', text: text() } : { type: 'tool-call', id: `c${at}`, name: 'x', arguments: text() },
  )
}

const streamed = (chunks) => chunks.map(({ text, argumentsDelta }) => text ?? argumentsDelta ?? '')

test('deltas spell out the whole of a reply at its end, and its first half in the middle', () => {
  for (let seed = 0; seed < 300; seed++) {
    const blocks = replyOf(seed)
    const content = Array.from(blocks.map((block) => block.text ?? block.arguments).join(''))
    const [start, middle, end] = ['start', 'middle', 'end'].map((at) => [...chunksUpTo(at, blocks)])
    expect(start).toEqual([])
    expect(streamed(middle).join('')).toBe(content.slice(0, Math.ceil(content.length / 2)).join(''))
    expect(middle.some(({ block }) => block)).toBe(false)
    expect(streamed(end).join('')).toBe(content.join(''))
    expect(streamed(end).every((piece) => piece.isWellFormed())).toBe(true)
    expect(end.flatMap(({ block }) => block ?? [])).toEqual(blocks)
  }
})
