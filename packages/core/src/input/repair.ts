import type { core } from 'zod'

const YES = /^(true|yes|on)$/i
const NO = /^(false|no|off)$/i

const squash = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '')

/**
 * What the user plainly meant by a value that the schema refused, or undefined if that is not plain.
 * `typed` is the value as it stands in the file, which tells `007` from `7`.
 */
export function repair(issue: core.$ZodIssue, value: unknown, typed: string | undefined): unknown {
  if (issue.code === 'invalid_value' && typeof value === 'string') {
    return issue.values.find((allowed) => typeof allowed === 'string' && squash(allowed) === squash(value))
  }
  if (issue.code !== 'invalid_type' || value === undefined || value === null) return undefined
  if (issue.expected === 'array') return [value]
  if (issue.expected === 'string' && (typeof value === 'number' || typeof value === 'boolean')) {
    return typed ?? String(value)
  }
  if (typeof value !== 'string') return undefined
  const text = value.trim()
  if (issue.expected === 'number' && /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text)
  if (issue.expected === 'boolean' && (YES.test(text) || NO.test(text))) return YES.test(text)
  return undefined
}
