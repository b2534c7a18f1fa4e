import { masker } from '@dsh-chaos/secrets/internal'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runsDsh } from '../src/find/node.ts'
import { explainBootFailure } from '../src/launch/boot-failure.ts'
import { readEvidence } from '../src/launch/evidence.ts'

const line = (seq, type, key = 'k') => `DSH_TOOL_CHAOS_EVENT ${JSON.stringify({ key, seq, at: 0, type })}\n`

function evidenceOf(...pieces) {
  const reader = readEvidence('k', () => {})
  for (const piece of pieces) reader.push(piece)
  reader.flush()
  return { ...reader.evidence, types: reader.evidence.events.map(({ type }) => type) }
}

test('lines are found wherever the stream is cut, and behind unfinished noise', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(200), (noise, at) => {
      const text = noise + line(1, 'turn-start') + line(2, 'end')
      expect(evidenceOf(text.slice(0, at), text.slice(at))).toMatchObject({
        types: ['turn-start', 'end'],
        closed: true,
        gap: false,
        parseErrors: [],
      })
    }),
  )
  expect(evidenceOf('x'.repeat(3e6), line(1, 'end')).closed).toBe(true)
})

test('a line with another key is no evidence, and a lost, repeated or cut one is noticed', () => {
  expect(evidenceOf(line(1, 'end', 'other'))).toMatchObject({ types: [], closed: false })
  expect(evidenceOf(line(2, 'end')).gap).toBe(true)
  expect(evidenceOf(line(1, 'turn-start'), line(1, 'turn-start')).gap).toBe(true)
  expect(evidenceOf(line(1, 'end').slice(0, -5)).parseErrors).toHaveLength(1)
})

test('an event of an unknown kind is skipped', () => {
  expect(evidenceOf(line(1, 'later'), line(2, 'end'))).toMatchObject({ types: ['end'], gap: false, parseErrors: [] })
})

test("a boot failure is given in the host's words, with no stack", () => {
  const said = explainBootFailure(
    "file:///x.js:1\n  throw x\nError: failed to import loader entry p: Cannot find module '/p/dist/index.js'\n    at f (x.js:1)\n",
  )
  expect(said).toEqual({
    message: expect.stringMatching(/^Error: failed to import.*index\.js'$/),
    fix: expect.stringMatching(/^Build the plugin first/),
  })
})

test('DSH runs on Node ^22.19 and from 24', () => {
  expect(['v20.19.0', 'v22.18.0', 'v22.19.0', 'v23.9.0', 'v24.0.0'].map(runsDsh)).toEqual([
    false,
    false,
    true,
    false,
    true,
  ])
})

test('a secret is masked as JSON or a URL would spell it too', () => {
  expect(masker(['a"b c/d'])('a"b c/d a\\"b c/d a%22b%20c%2Fd')).toBe('[masked] [masked] [masked]')
})
