import fc from 'fast-check'
import { expect, test } from 'vitest'
import { interpret, wordingOf } from '../src/results.ts'

const words = (text, isError = false) => ({ text, isError })
const seen = (outcome, more) => ({ reach: 'proxy', started: true, outcome, ...more })
const FAILED = seen(words('Card 4242 was turned down', true))
const INSIDE = { reach: 'inside' }

function reading(call, sent, style = {}) {
  const { heard, hidden, guessed } = interpret(call, typeof sent === 'string' ? words(sent) : sent, style)
  return [heard.isError ? 'failed' : 'worked', hidden && 'hidden', guessed && 'guessed'].filter(Boolean).join(' ')
}

test.each([
  ['', 'worked hidden'],
  ['charged', 'worked hidden'],
  ['{"result": [], "error": null}', 'worked hidden'],
  ['Output: (empty)\nError: (none)\nExit Code: 0', 'worked hidden'],
  ['[{"type":"text","text":"Card 4242 was turned down"}]', 'failed'],
  ['The payment service is unavailable.', 'failed'],
  ['Process exited with code 3', 'failed'],
  [words('', true), 'failed'],
])('a call that failed, sent on as %j, is read as: %s', (sent, read) => expect(reading(FAILED, sent)).toBe(read))

test('no error is hidden by an agent that made up for it, or that words it as `toolError` says', () => {
  expect(reading({ ...FAILED, madeUpFor: true }, 'charged')).toBe('worked')
  expect(reading(FAILED, 'Kein Glück', { matches: (text) => text.startsWith('Kein') })).toBe('failed')
})

test('a call that worked has failed for the script if the agent says so, but not for words of its own', () => {
  expect(reading(seen(words('paid')), 'Error: the result does not fit its schema')).toBe('failed')
  expect(reading(seen(words('Error: line 1 of the log')), 'Error: line 1 of the log')).toBe('worked')
})

test('the script gets a result without the wrapping, and never more than the agent sent', () => {
  const quoting = [(text) => text, (text) => JSON.stringify([{ type: 'text', text }]), (text) => `Output:\n${text}`]
  const property = fc.property(fc.json(), fc.constantFrom(...quoting), (json, quote) => {
    const text = `{"paid":${json}}`
    expect(interpret(seen(words(text)), words(quote(text)), {}).heard.text).toBe(text)
  })
  fc.assert(property)
  expect(interpret(seen(words('10 20 30')), words('10 …'), {}).heard.text).toBe('10 …')
})

test.each([
  ['Error: boom', 'failed'],
  ["KeyError: 'order'", 'failed'],
  ['An error occurred while running the tool. Please try again.', 'failed'],
  ['There is no order 0.\n\nFix the errors and try again.', 'failed'],
  ['{"id": 7, "error": "no funds"}', 'failed'],
  ['{"success": false}', 'failed'],
  ['{"error": null, "id": 7}', 'worked guessed'],
  ['Receipt 7', 'worked guessed'],
])('%j from a tool inside the agent is read as: %s', (sent, read) => expect(reading(INSIDE, sent)).toBe(read))

test('there is nothing to guess where the agent marks its errors', () => {
  expect(reading(INSIDE, 'Error: line 1 of the log', { flagsAll: true })).toBe('worked')
  expect(reading(INSIDE, 'Receipt 7', { matches: () => false })).toBe('worked')
})

test('results that differ only in ids have one wording', () => {
  expect(wordingOf('Receipt ch_12 at 10:15')).toBe(wordingOf('Receipt ch_9f at 11:02'))
  expect(wordingOf('Receipt 7')).not.toBe(wordingOf('No receipt'))
})
