// What a model could tell from the result that an agent sends it. Most protocols have no flag for an error, only words.
import type { SentResult } from '@dsh-chaos/model-endpoint/internal'
import type { SentCall } from './replies.ts'

/** An error shows at the start or the end of a result. */
export const ENDS = 2000

/** How libraries and programs report a failure. A result that worked hardly ever looks like this. */
const ERROR_FORMS = [
  /^\W*(tool[ _]?(call|use|execution)?[ _])?(error|exception|failed|failure)\b/i,
  /^\W*[\w.]*[a-z](Error|Exception)[:(]/,
  /^\W*(an? (\w+ )?error (has )?occurred|Traceback \(most recent call last\))/i,
  /(Fix the errors and try again|Please fix your mistakes)\.\s*$/,
  /^\s*\{.*["'](success|ok)["']: ?false\b/is,
  /^\s*\{.*["'](is_?error["']: ?true|error["']: ?["'{]|status["']: ?["'](error|failed))/is,
]

/** Any of these tells a reader that something went wrong, though a result that worked may hold them too. */
const ERROR_WORDS = new RegExp(
  [
    'error|exception|fail|fatal|traceback|wrong|problem|sorry|oops|invalid|malformed|unknown|missing|unexpected',
    'unable|unavailable|unreachable|unsuccessful|unauthori|offline|\\bdown\\b|busy|lost|closed|disconnect|expire|exceed',
    'denied|declined|refus|reject|forbid|blocked|abort|cancel|interrupt|kill|terminat|crash|stopped|time[ds]?[ -]?out',
    "\\bnot\\b|cannot|n['’]t\\b|no (such|reply|response|result\\b)|\\bagain\\b|retry|exit\\D{0,16}[1-9]",
    'fehl|erreur|échec|errore|\\berro\\b|fall[oó]|ошибк|错误|失败|エラー|失敗|오류|실패',
  ].join('|'),
  'i',
)

/** A field or a phrase that says that there was no error. */
const NO_ERROR =
  /["']?\b\w{0,20}errors?["']?\s*[:=]\s*(null|none|false|0\b|""|''|\[\]|\(none\))|\b(no|0|without) (errors?|problems?|failures?)/gi

const PLAIN_SUCCESS = /^\W{0,9}(ok|okay|done|true|success(ful)?|completed?)?\W{0,9}$/i

const endsOf = (text: string): string =>
  (text.length > 2 * ENDS ? `${text.slice(0, ENDS)}\n${text.slice(-ENDS)}` : text).replace(NO_ERROR, '')

const looksLikeError = (text: string): boolean => ERROR_FORMS.some((form) => form.test(endsOf(text)))

/** Agents quote a result as JSON, and put words of their own around it. */
function wordsOf(text: string): string[] {
  const plain = text.replace(/\\+(?:u([\da-f]{4})|[nrt])/gi, (_, code?: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : ' ',
  )
  return plain.match(/[\p{L}\p{N}]+/gu) ?? []
}

function quotes(sent: string, words: string[]): boolean {
  const held = new Set(wordsOf(sent))
  return words.every((word) => held.has(word))
}

/** What is known of how this agent reports an error. */
export interface ErrorStyle {
  /** The scenario's `agent.toolError`. */
  matches?(text: string): boolean
  /** It sets its protocol's flag on every error. */
  flagsAll?: boolean
}

export interface Interpretation {
  /** What the script goes on from. */
  heard: SentResult
  /** The call failed, and the result shows no sign of it. */
  hidden?: boolean
  /** We could not see the call, and its result does not tell. The script takes it for a success. */
  guessed?: boolean
}

type Seen = Pick<SentCall, 'reach' | 'started' | 'outcome' | 'madeUpFor'>

/** Reads the result that the agent `sent`, beside what we saw of the call. */
export function interpret(
  { reach, started, outcome, madeUpFor }: Seen,
  sent: SentResult,
  style: ErrorStyle,
): Interpretation {
  const { text } = sent
  const as = (isError: boolean): SentResult => ({ text, isError })
  const declared = sent.isError || (style.matches?.(text) ?? false)
  const hasSign = (): boolean => declared || looksLikeError(text) || ERROR_WORDS.test(endsOf(text))

  if (outcome?.isError) {
    const start = wordsOf(outcome.text.slice(0, ENDS)).slice(0, 8)
    if (start.length > 0 && quotes(text, start)) return { heard: outcome }
    return hasSign() ? { heard: as(true) } : { heard: as(false), hidden: !madeUpFor }
  }
  if (outcome) {
    // The tool's own words may look like an error, as those of a log do.
    const isOwn = looksLikeError(outcome.text) || style.matches?.(outcome.text)
    if (sent.isError || (!isOwn && (declared || looksLikeError(text)))) return { heard: as(true) }
    return { heard: text.includes(outcome.text) || quotes(text, wordsOf(outcome.text)) ? outcome : sent }
  }
  // It is still running, and the agent has stopped waiting.
  if (started) return PLAIN_SUCCESS.test(text) ? { heard: sent, hidden: text.trim() === '' } : { heard: as(true) }
  // It never reached its tool: the agent turned it away, or answered it by itself.
  if (reach !== 'inside') return hasSign() ? { heard: as(true) } : { heard: sent, guessed: text.trim() !== '' }
  if (declared || style.flagsAll) return { heard: as(declared) }
  if (style.matches) return { heard: sent, guessed: looksLikeError(text) }
  return looksLikeError(text) ? { heard: as(true) } : { heard: sent, guessed: true }
}

/** A result with its ids and numbers left out, to tell if it reads as one of the baseline's does. '' is a plain success. */
export const wordingOf = (text: string): string =>
  text.trim() && PLAIN_SUCCESS.test(text)
    ? ''
    : `:${endsOf(text).replace(/[\w-]+/g, (word) => (/\d/.test(word) ? '0' : word))}`
