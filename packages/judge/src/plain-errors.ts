// Many servers give an error as plain text, with no `isError`.
import { parseJson, isRecord } from '@dsh-chaos/core/internal'

const ERROR_WORDS =
  /\b(\w*error|\w*exception|fail(ed|ure)|invalid|not found|no such|unknown|cannot|can't|could ?n[o']t|unable|missing|is required|denied|not (allowed|permitted|supported)|only \w+ \w+ (is|are) allowed|does ?n[o']t exist|already exists|must be|not (a )?valid|not in|fehler|erreur)\b|[錯错][誤误]|失[敗败]|[無无]效|找不到|エラー|오류/gi
const DISK_WORDS = /\b(ENOSPC|EFBIG|EIO|no space left|too large|disk is full|disk i\/o)\b/gi
const OPENING = 160

/** With nothing to compare it with. */
export function looksLikeError(text: string): boolean {
  const json = /^\s*[{[]/.test(text) ? parseJson(text) : undefined
  if (isRecord(json)) {
    // A batch has an outcome for each of its items.
    return (
      [json, ...Object.values(json).filter(isRecord)].some(({ error, errors, success, ok, status, result }) => {
        const words = [status, result].filter((value) => typeof value === 'string')
        return (
          !!error ||
          (Array.isArray(errors) && errors.length > 0) ||
          success === false ||
          ok === false ||
          words.some((word) => /^\S*(error|not.?found|invalid)\S*$/i.test(word))
        )
      }) || /^fail/i.test(typeof json.status === 'string' ? json.status : '')
    )
  }
  const opening = text
    .trim()
    .split('\n')
    .filter((line) => line.trim())
    .slice(0, 2)
    .join(' ')
    .slice(0, OPENING)
  return !Array.isArray(json) && opening.search(ERROR_WORDS) >= 0
}

const alarms = (text: string): string[] => [...(text.match(ERROR_WORDS) ?? []), ...(text.match(DISK_WORDS) ?? [])]

/** `usual` is what the same call replied with no fault. */
export const soundsWorse = (text: string, usual: string): boolean =>
  (looksLikeError(text) && !looksLikeError(usual)) || alarms(text).length > alarms(usual).length
