import type { core } from 'zod'
import { stringify } from '../json.ts'
import { nearest } from './nearest.ts'

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a mapping of keys to values',
  record: 'a mapping of keys to values',
}

function show(value: unknown): string {
  if (value === null) return 'empty'
  if (Array.isArray(value)) return 'a list'
  if (typeof value === 'object') return 'a mapping'
  const text = typeof value === 'number' ? String(value) : stringify(value)
  return text.length > 60 ? `${text.slice(0, 57)}…"` : text
}

function choose(word: unknown, options: string[]): string {
  const likely = typeof word === 'string' ? nearest(word, options) : undefined
  return likely ? `did you mean "${likely}"?` : `use one of: ${options.join(', ')}`
}

/** Words an issue as the problem, to follow the value's path, and its fix. A schema's own message is the fix. */
export function explain(issue: core.$ZodIssue, value: unknown): [problem: string, fix: string] {
  const own = issue.message || undefined
  if (issue.code === 'custom') return [issue.message, String(issue.params?.fix)]
  if (issue.code === 'unrecognized_keys') return ['is not a known key', choose(issue.keys[0], issue.message.split(' '))]
  if (value === undefined) return ['is missing', own ?? 'add it']
  switch (issue.code) {
    case 'invalid_type': {
      const kind = KINDS[issue.expected] ?? issue.expected
      const quote = issue.expected === 'string' && value !== null
      return [`is ${show(value)}, but must be ${kind}`, own ?? (quote ? 'put the text in quotes' : `write ${kind}`)]
    }
    case 'invalid_value':
      return [`is ${show(value)}, which is not allowed`, choose(value, issue.values.map(String))]
    case 'too_big':
      if (value === issue.maximum) return [`is ${show(value)}, and must be below that`, own ?? 'write a smaller number']
      return typeof value === 'number'
        ? [`is ${value}, which is above ${issue.maximum}`, own ?? `write ${issue.maximum} or less`]
        : [`is longer than the limit of ${issue.maximum}`, own ?? 'shorten it']
    case 'too_small':
      if (value === issue.minimum) return [`is ${show(value)}, and must be above that`, own ?? 'write a larger number']
      return typeof value === 'number'
        ? [`is ${value}, which is below ${issue.minimum}`, own ?? `write ${issue.minimum} or more`]
        : ['is empty', own ?? 'give it a value']
    default:
      return [`is ${show(value)}, which is not valid`, own ?? 'compare it with the docs']
  }
}
