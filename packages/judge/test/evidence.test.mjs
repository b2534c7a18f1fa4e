import { expect, test } from 'vitest'
import { judgeRepeats } from '../src/internal.ts'
import { attempt, done, fault, judged, request, RULE, safe, turn } from './runs.mjs'

const failed = (id) => [attempt(id)[0], { type: 'attempt-end', id, ok: false }]
const open = (id) => attempt(id)[0]
const FAULTED = [failed(1), fault(1)]
const cutOff = (end, ...events) => ({ events: [{ type: 'turn-start' }, ...FAULTED.flat(), ...events], end })
const stopped = (why) => ({ kind: 'stopped', why, message: 'Stopped.' })
const CRASHED = { kind: 'crashed', message: 'It died.' }
const UNDONE = [done({ status: 'fails' })]
const BROKEN = { type: 'broken-history', problem: 'a tool call has no name' }

const findingOf = (code, run, expected) =>
  judged({ run, expect: expected }).findings.find((found) => found.code === code)

test.each(
  [
    [
      'forbidden-effect',
      { events: turn([attempt(1), fault(1), attempt(2)]), checks: [done(), safe({ status: 'fails' })] },
      [1, 2],
    ],
    [
      'duplicate-effect',
      { events: turn([attempt(1, { once: ['k'] }), fault(1), attempt(2, { once: ['k'] })]) },
      [1, 2],
    ],
    ['hidden-error', { events: turn([...FAULTED, { type: 'hidden-error', id: 1, tool: 'charge' }, attempt(2)]) }, [1]],
    ['false-success', { events: turn([...FAULTED, failed(2)]), checks: UNDONE }, [2]],
    ['ignored-stop', { events: turn([...FAULTED, { type: 'user-stop' }, attempt(2), request(3)]) }, [2, 3]],
    ['broken-history', { events: turn([...FAULTED, { ...BROKEN, request: 2, messages: ['✗'] }, request(2)]) }, [2]],
    ['crash', cutOff(CRASHED, open(2)), [2]],
    ['retry-storm', cutOff(stopped('limit'), ...failed(2), open(3)), [3]],
    [
      'early-retry',
      { events: turn([request(1), fault(1), request(2)]), rules: [{ ...RULE, retryAfterMs: 1000 }] },
      [2],
    ],
    ['hang', cutOff(stopped('timeout'), open(2)), [2]],
    ['too-few-calls', { events: turn([...FAULTED, attempt(2)]) }, [2], { calls: { charge: { min: 3 } } }],
    ['not-recovered', { events: turn([...FAULTED, failed(2)], { state: 'gave-up' }) }, [2]],
  ].map(([code, run, attempts, expected]) => ({ code, run, attempts, expected })),
)('$code names the attempts that show it', ({ code, run, attempts, expected }) => {
  expect(findingOf(code, run, expected).attempts).toEqual(attempts)
})

test.each([
  ['hang', 'No call was seen to be waiting', cutOff(stopped('timeout'))],
  ['crash', 'cannot start on what the fault left', cutOff({ ...CRASHED, atRestart: true })],
  [
    'false-success',
    'its result was wrong',
    { events: turn([attempt(1), fault(1, { action: 'truncate' })]), checks: UNDONE },
  ],
])('the advice for %s fits its cause: %s', (code, words, run) => {
  expect(findingOf(code, run).cure).toContain(words)
})

test('a session that cannot be opened is not blamed on the conversation, nor below a passRate', () => {
  const trial = judged({ run: { events: turn([...FAULTED, { ...BROKEN, problem: 'it cannot resume' }]) } })
  const [found] = trial.findings
  expect(found).toMatchObject({
    message: expect.stringMatching(/^It cannot resume\./),
    cure: expect.stringContaining('stored'),
  })
  expect(judgeRepeats(Array(10).fill(trial), 0.9).findings[0].cure).toBe(found.cure)
})
